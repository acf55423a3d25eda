import { diffSchema, isDiagram, type EngineOf } from '@bpms/bpmn';
import {
  decodeCursor,
  defineTool,
  encodeCursor,
  isoTime,
  isProblem,
  pageInput,
  pageOf,
  threadPool,
  type Page,
  type Tool,
} from '@bpms/kernel';
import { z } from 'zod';
import { ancestry, branchOf, filesOf, liveVersionOf, versionAt, versionOf } from './app.ts';
import { atPath, branchField, onBranch, reading } from './fields.ts';
import type { Patcher } from './patch.worker.ts';
import type { AppStore } from './store.ts';

const PAGE = 50;

const versionField = z.int().positive().optional().describe('By default the latest.');

function pageFrom<T, Item>(rest: T[], keyOf: (one: T) => unknown, show: (one: T) => Item, limit = PAGE): Page<Item> {
  const last = rest.length > limit ? rest[limit - 1] : undefined;
  return { items: rest.slice(0, limit).map(show), nextCursor: last ? encodeCursor(keyOf(last)) : null };
}

/** A file's history may hold text from before its ending meant a diagram, which is compared by its lines alone. */
function unlessUnreadable(error: unknown): undefined {
  if (!isProblem(error) || error.status !== 400) throw error;
}

export function readingTools({ open }: AppStore, engineOf: EngineOf): Tool[] {
  const patcherOf = threadPool<Patcher>({ script: 'patch.worker.js', places: 1, spare: 1 });
  return [
    defineTool({
      ...reading,
      name: 'app_file_list',
      description: 'Lists the diagrams and documents on a branch of an app.',
      route: { method: 'get', path: '/apps/{appId}/files' },
      input: z.strictObject({ ...onBranch, ...pageInput }),
      output: pageOf(
        z.object({
          path: z.string(),
          kind: z.enum(['diagram', 'document']),
          version: z.int(),
          bytes: z.int(),
          updatedAt: z.iso.datetime(),
        }),
      ),
      async run({ appId, branch, limit, cursor }, context) {
        const { app } = await open(context, appId, branch);
        const after = cursor ? decodeCursor(z.string(), cursor) : '';
        const files = filesOf(branchOf(app, branch))
          .filter(({ path }) => path > after)
          .sort((a, b) => (a.path < b.path ? -1 : 1));
        return pageFrom(
          files,
          ({ path }) => path,
          ({ path, number, content, time }) => ({
            path,
            kind: isDiagram(path) ? ('diagram' as const) : ('document' as const),
            version: number,
            bytes: content.bytes,
            updatedAt: isoTime(time),
          }),
          limit,
        );
      },
    }),

    defineTool({
      ...reading,
      name: 'app_file_read',
      description: 'Reads a file of an app. To edit a diagram, read its outline.',
      route: { method: 'get', path: '/apps/{appId}/file' },
      input: z.strictObject({
        ...atPath,
        version: versionField,
        outline: z.boolean().default(false).describe('A diagram as compact text, with the ids that edits need.'),
        offset: z.int().min(0).default(0),
        length: z.int().positive().optional().describe('Characters to read; by default all.'),
      }),
      output: z.object({ version: z.int(), nextOffset: z.int().nullable(), content: z.string() }),
      async run({ appId, branch, path, version, outline, offset, length = Infinity }, context) {
        const { app, read } = await open(context, appId, branch);
        const { number, content } = liveVersionOf(app, branch, path, version);
        const stored = await read(content);
        const text = outline && isDiagram(path) ? await engineOf(context.caller).outline(stored) : stored;
        const end = offset + length;
        return { version: number, nextOffset: end < text.length ? end : null, content: text.slice(offset, end) };
      },
    }),

    defineTool({
      ...reading,
      name: 'app_file_history',
      description: 'Lists the versions of a file of an app, the newest first.',
      route: { method: 'get', path: '/apps/{appId}/file/versions' },
      input: z.strictObject({ ...atPath, ...pageInput }),
      output: pageOf(
        z.object({
          version: z.int(),
          deleted: z.boolean(),
          userId: z.string().optional(),
          agentId: z.string().optional(),
          createdAt: z.iso.datetime(),
        }),
      ),
      async run({ appId, branch, path, limit, cursor }, context) {
        const { app } = await open(context, appId, branch);
        const before = cursor ? decodeCursor(z.int(), cursor) : Infinity;
        const versions = ancestry(app, versionOf(app, branch, path)).filter(({ number }) => number < before);
        return pageFrom(
          versions,
          ({ number }) => number,
          ({ number, content, actor, runId, time }) => ({
            version: number,
            deleted: !content,
            userId: actor,
            agentId: runId,
            createdAt: isoTime(time),
          }),
          limit,
        );
      },
    }),

    defineTool({
      ...reading,
      name: 'app_file_diff',
      description: 'Compares a version of a file with the one before it, or with the file on another branch.',
      route: { method: 'get', path: '/apps/{appId}/file/diff' },
      input: z.strictObject({ ...atPath, version: versionField, base: branchField.optional() }),
      output: z.object({
        version: z.int(),
        previousVersion: z.int().nullable(),
        elements: diffSchema.optional(),
        patch: z.string().nullable().describe('A unified diff, or null if the texts differ too much.'),
      }),
      async run({ appId, branch, path, version, base }, context) {
        const { app, read } = await open(context, appId, branch, base ?? branch);
        const newer = versionOf(app, branch, path, version);
        const older = base ? branchOf(app, base).get(path) : versionAt(app, newer.previous);
        const [before, after] = await Promise.all([read(older?.content), read(newer.content)]);
        const engine = isDiagram(path) && before && after ? engineOf(context.caller) : undefined;
        return {
          version: newer.number,
          previousVersion: older?.content ? older.number : null,
          elements: await engine?.diff(before, after).catch(unlessUnreadable),
          patch: await patcherOf(context.caller.tenant)('patch', path, before, after),
        };
      },
    }),
  ];
}
