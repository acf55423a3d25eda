import type { EventMeta } from '@bpms/kernel';
import { problem } from './problems.ts';

export const MAIN = 'main';

/** Names a file's text, which has a stream of its own. */
export interface Content {
  hash: string;
  bytes: number;
}

export interface FileChange {
  branch: string;
  path: string;
  /** Null deletes the file. */
  content: Content | null;
  /** The version on the other branch that a merge has taken into account. */
  merged?: number;
  runId?: string;
}

export interface AppIdentity {
  name: string;
  projectId: string;
  projectName: string;
}

export type AppEvent =
  | ({ type: 'AppCreated' } & AppIdentity)
  | { type: 'AppRenamed'; name: string }
  | { type: 'AppDeleted' }
  | { type: 'BranchCreated'; branch: string; from: string }
  | { type: 'BranchDeleted'; branch: string }
  | ({ type: 'FileChanged' } & FileChange)
  /** Names the source's versions by number, so that a merge of every file fits in one append. */
  | { type: 'BranchMerged'; branch: string; taken: number[]; passed: number[]; runId?: string };

/** Versions are numbered from 1 over the whole app, so a version's ancestors have lower numbers. */
export interface Version extends FileChange, Pick<EventMeta, 'time' | 'actor' | 'commandId'> {
  number: number;
  /** What the branch had before. */
  previous?: number;
}

/** The latest version of each path, deletions included. */
export type Branch = Map<string, Version>;

export interface App {
  identity?: AppIdentity;
  branches: Map<string, Branch>;
  versions: Version[];
}

export const initialApp = (): App => ({ branches: new Map(), versions: [] });

function addVersion(app: App, change: FileChange, { time, actor, commandId }: EventMeta): void {
  const files = app.branches.get(change.branch);
  const previous = files?.get(change.path)?.number;
  const version = { ...change, time, actor, commandId, previous, number: app.versions.length + 1 };
  app.versions.push(version);
  files?.set(change.path, version);
}

export function evolveApp(app: App, event: AppEvent, { meta }: { meta: EventMeta }): App {
  switch (event.type) {
    case 'AppCreated': {
      const { type, ...identity } = event;
      app.identity = identity;
      app.branches.set(MAIN, new Map());
      break;
    }
    case 'AppRenamed':
      app.identity &&= { ...app.identity, name: event.name };
      break;
    case 'AppDeleted':
      return initialApp();
    case 'BranchCreated':
      app.branches.set(event.branch, new Map(app.branches.get(event.from)));
      break;
    case 'BranchDeleted':
      app.branches.delete(event.branch);
      break;
    case 'FileChanged': {
      const { type, ...change } = event;
      addVersion(app, change, meta);
      break;
    }
    case 'BranchMerged': {
      const { branch, taken, passed, runId } = event;
      for (const [place, merged] of [...taken, ...passed].entries()) {
        const { path, content } = versionAt(app, merged)!;
        const kept = place < taken.length ? content : (app.branches.get(branch)?.get(path)?.content ?? null);
        addVersion(app, { branch, path, content: kept, merged, runId }, meta);
      }
      break;
    }
  }
  return app;
}

export function branchOf(app: App, name: string): Branch {
  const branch = app.branches.get(name);
  if (!branch) throw problem('app.branch-not-found', `The app has no branch ${name}.`);
  return branch;
}

export type LiveVersion = Version & { content: Content };

export const isLive = (version: Version | undefined): version is LiveVersion => !!version?.content;

export const filesOf = (branch: Branch): LiveVersion[] => [...branch.values()].filter(isLive);

export const versionAt = (app: App, number = 0): Version | undefined => app.versions[number - 1];

/** The version and all that it came from, the newest first. */
export function ancestry(app: App, head: Version | undefined): Version[] {
  const found = new Set(head && [head]);
  for (const { previous, merged } of found) {
    for (const parent of [versionAt(app, previous), versionAt(app, merged)]) if (parent) found.add(parent);
  }
  return [...found].sort((a, b) => b.number - a.number);
}

/** A number finds only a version in this branch's history of the file, so it opens no other branch. */
export function versionOf(app: App, branch: string, path: string, number?: number): Version {
  const head = branchOf(app, branch).get(path);
  const version = number === undefined ? head : ancestry(app, head).find((older) => older.number === number);
  if (!version) throw fileNotFound(branch, path, number);
  return version;
}

export function liveVersionOf(app: App, branch: string, path: string, number?: number): LiveVersion {
  const version = versionOf(app, branch, path, number);
  if (!isLive(version)) throw fileNotFound(branch, path, number);
  return version;
}

function fileNotFound(branch: string, path: string, number?: number): Error {
  const which = number === undefined ? '' : `version ${number} of the `;
  return problem('app.file-not-found', `The branch ${branch} has no ${which}file ${path}.`);
}
