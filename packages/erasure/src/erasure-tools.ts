import { decideDisable, type AccessStore } from '@bpms/identity';
import { defineTool, duration, findPage, isoTime, pageInput, pageOf, type Core, type Tool } from '@bpms/kernel';
import type { Work } from '@bpms/work';
import { z } from 'zod';
import { requireNoHold } from './holds.ts';
import { problem } from './problems.ts';
import {
  erasuresProjection,
  erasuresTable,
  erasureStream,
  retentionStream,
  STATUSES,
  type ErasureRow,
  type Task,
  type TaskEvent,
} from './task.ts';

const shared = { toolset: 'erasure', authorities: ['erasure.manage'], sessionOnly: true };
const byUser = z.strictObject({ userId: z.uuid().toLowerCase() });

const erasure = z.object({
  userId: z.string(),
  status: z.enum(STATUSES),
  requestedBy: z.string(),
  requestedAt: z.iso.datetime(),
  erasedAt: z.iso.datetime().optional(),
  streams: z.int().optional(),
  files: z.int().optional(),
});
const retention = z.object({ days: z.number().nullable(), appliedAt: z.iso.datetime().optional() });

const timeIfAny = (time?: number): string | undefined => (time === undefined ? undefined : isoTime(time));

function toErasure({ id, held, status, requestedAt, erasedAt, ...row }: ErasureRow): z.input<typeof erasure> {
  const times = { requestedAt: isoTime(requestedAt), erasedAt: timeIfAny(erasedAt) };
  return { ...row, ...times, userId: id, status: held ? 'held' : status };
}

function toRetention({ retention }: Task): { days: number | null; appliedAt?: string } {
  return { days: retention?.days ?? null, appliedAt: timeIfAny(retention?.appliedAt) };
}

export function erasureTools({ views, settings }: Core, access: AccessStore, work: Work<Task, TaskEvent>): Tool[] {
  const settleMs = settings.file('erasure.settle', duration.prefault('5s'));

  return [
    defineTool({
      ...shared,
      name: 'user_erase',
      description: "Erases a person's account and all that they wrote, for good. Follow it with erasure_get.",
      behavior: 'destructive',
      route: { method: 'post', path: '/users/{userId}/erasure', status: 202 },
      input: byUser,
      output: z.object({ userId: z.string() }),
      async run({ userId }, { caller, origin }) {
        const stream = erasureStream(caller.tenant, userId);
        if ((await work.load(stream)).erasure) return { userId };
        // Disabling comes first: it makes every check, and ends the person's sessions, tokens and running work.
        await access.execute(origin, (tenant) => {
          const events = decideDisable(tenant, { userId, held: caller.authorities });
          requireNoHold(tenant.state.settings, userId);
          return events;
        });
        await work.execute(stream, origin, (task) =>
          task.erasure ? [] : [{ type: 'ErasureRequested', dueAt: Date.now() + settleMs }],
        );
        return { userId };
      },
    }),

    defineTool({
      ...shared,
      name: 'erasure_get',
      description: "Tells how far a person's erasure has come.",
      behavior: 'read-only',
      route: { method: 'get', path: '/users/{userId}/erasure' },
      input: byUser,
      output: erasure,
      async run({ userId }, { caller: { tenant } }) {
        const view = await views.current(erasuresProjection);
        const [row] = await view.find(erasuresTable, { tenant, where: { id: userId }, limit: 1 });
        if (!row) throw problem('erasure.not-found', "Nobody has asked for this person's erasure.");
        return toErasure(row);
      },
    }),

    defineTool({
      ...shared,
      name: 'erasure_list',
      description: "Lists the tenant's erasures, the latest first.",
      behavior: 'read-only',
      route: { method: 'get', path: '/erasures' },
      input: z.strictObject(pageInput),
      output: pageOf(erasure),
      async run(request, { caller: { tenant } }) {
        const view = await views.current(erasuresProjection);
        const page = await findPage(view, erasuresTable, { tenant, sort: 'requestedAt', descending: true }, request);
        return { ...page, items: page.items.map(toErasure) };
      },
    }),

    defineTool({
      ...shared,
      name: 'retention_set',
      description: 'Sets after how many days without use conversations, chats and runs are erased. It applies at once.',
      behavior: 'destructive',
      route: { method: 'put', path: '/retention' },
      input: z.strictObject({
        days: z.number().positive().max(36_500).nullable().describe('Null keeps them for ever.'),
      }),
      output: retention,
      run: async ({ days }, { caller, origin }) =>
        toRetention(await work.execute(retentionStream(caller.tenant), origin, () => [{ type: 'RetentionSet', days }])),
    }),

    defineTool({
      ...shared,
      name: 'retention_get',
      description: "Reads the tenant's retention period.",
      behavior: 'read-only',
      route: { method: 'get', path: '/retention' },
      input: z.strictObject({}),
      output: retention,
      run: async (_, { caller }) => toRetention(await work.load(retentionStream(caller.tenant))),
    }),
  ];
}
