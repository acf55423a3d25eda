import { createHash } from 'node:crypto';
import {
  aggregate,
  coreProblem,
  limit,
  readContent,
  streamName,
  writeContent,
  type Caller,
  type Platform,
  type ToolContext,
} from '@bpms/kernel';
import { z } from 'zod';
import { evolveApp, initialApp, type App, type AppEvent, type AppIdentity, type Content } from './app.ts';
import { problem } from './problems.ts';
import { reachesProject, requireInScope } from './reach.ts';

const CACHED_VERSIONS = 200_000;
const uuid = z.uuid();

export type KnownApp = App & { identity: AppIdentity };

/** An app that a call may use, on the branches that it named. */
export interface OpenApp {
  app: KnownApp;
  change(decide: (app: App) => readonly AppEvent[]): Promise<App>;
  /** A missing file reads as empty. */
  read(content: Content | null | undefined): Promise<string>;
  /** Stores a text ahead of the event that names it. */
  keep(text: string): Promise<Content>;
}

export interface AppStore {
  limits: { fileBytes: number; files: number; branches: number };
  create(context: ToolContext, appId: string, identity: AppIdentity): Promise<void>;
  /** Appends an event about the whole app. A repeated command succeeds even if the app is gone. */
  change(context: ToolContext, appId: string, event: AppEvent): Promise<void>;
  /** Rejects with `app.not-found`, also for an app outside the projects of the caller's token. */
  find(caller: Caller, appId: string): Promise<KnownApp>;
  /** The one way to its branches and files: it enforces the call's scope. */
  open(context: ToolContext, appId: string, ...branches: string[]): Promise<OpenApp>;
}

function visible(caller: Caller, app: App | undefined): KnownApp {
  if (!app?.identity || !reachesProject(caller, app.identity.projectId))
    throw problem('app.not-found', 'No app has this id.');
  return app as KnownApp;
}

export function createAppStore({ log, settings }: Platform): AppStore {
  const limits = {
    fileBytes: limit(settings, 'app-file-bytes', 4 * 1024 * 1024),
    files: limit(settings, 'files-per-branch', 1000),
    branches: limit(settings, 'branches-per-app', 100),
  };
  const apps = aggregate<App, AppEvent>(log, {
    initial: initialApp,
    evolve: evolveApp,
    cache: { max: CACHED_VERSIONS, sizeOf: ({ versions }) => Math.min(versions.length + 10, CACHED_VERSIONS) },
  });

  const find: AppStore['find'] = async (caller, appId) =>
    visible(
      caller,
      uuid.validate(appId) ? (await apps.load(streamName('app', caller.tenant, appId))).state : undefined,
    );

  return {
    limits,
    find,

    async create({ origin }, appId, identity) {
      await apps.execute(streamName('app', origin.tenant, appId), origin, () => [{ type: 'AppCreated', ...identity }]);
    },

    async change({ caller, origin }, appId, event) {
      await apps.execute(streamName('app', caller.tenant, appId), origin, (app) => {
        visible(caller, app);
        return [event];
      });
    },

    async open(context, appId, ...branches) {
      requireInScope(context, appId, branches);
      const { caller, origin } = context;
      const app = await find(caller, appId);
      const textStream = (hash: string): string => streamName('appfile', caller.tenant, appId, hash);
      return {
        app,
        change: (decide) => apps.execute(streamName('app', caller.tenant, appId), origin, decide),
        read: async (content) => (content ? readContent<string>(log, textStream(content.hash)) : ''),
        async keep(text) {
          const bytes = Buffer.byteLength(text);
          if (bytes > limits.fileBytes)
            throw coreProblem('core.too-large', `The file has ${bytes} bytes; the limit is ${limits.fileBytes}.`);
          const hash = createHash('sha256').update(text).digest('hex');
          if (!app.versions.some(({ content }) => content?.hash === hash))
            await writeContent(log, textStream(hash), origin, text);
          return { hash, bytes };
        },
      };
    },
  };
}
