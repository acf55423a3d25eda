import { findAccount, type AccessStore } from '@bpms/identity';
import {
  auditable,
  defineTool,
  deriveId,
  limit,
  pageOf,
  scanRows,
  systemOrigin,
  type Core,
  type Tool,
} from '@bpms/kernel';
import type { Work } from '@bpms/work';
import { z } from 'zod';
import { HOLDS, holdsOf, isHeld, type Hold } from './holds.ts';
import { problem } from './problems.ts';
import { erasuresProjection, erasuresTable, erasureStream, type Task, type TaskEvent } from './task.ts';

/** Apart from `erasure.manage`, so that whoever erases need not be able to lift a hold. */
const shared = { toolset: 'erasure', authorities: ['holds.manage'], sessionOnly: true };

const reference = auditable(z.string().regex(/^[\w./-]{1,64}$/, 'Expected up to 64 letters, digits and _ . / -'));

export function holdTools({ views, settings }: Core, access: AccessStore, work: Work<Task, TaskEvent>): Tool[] {
  const maxHolds = limit(settings, 'legal-holds-per-tenant', 1000);

  async function resumeErasures(tenant: string): Promise<void> {
    const [view, current] = await Promise.all([views.current(erasuresProjection), access.settings(tenant)]);
    for await (const rows of scanRows(view, erasuresTable, { tenant, where: { held: true } })) {
      for (const { id } of rows.filter(({ id }) => !isHeld(current, id))) {
        await work.execute(erasureStream(tenant, id), systemOrigin(tenant), ({ erasure }) =>
          erasure?.held ? [{ type: 'ErasureResumed' }] : [],
        );
      }
    }
  }

  return [
    defineTool({
      ...shared,
      name: 'hold_place',
      description:
        "Places a legal hold, which stops erasure and retention for one person's data or the whole tenant's.",
      behavior: 'mutating',
      route: { method: 'post', path: '/legal-holds', status: 201 },
      input: z.strictObject({
        userId: z.uuid().toLowerCase().optional().describe('By default the whole tenant.'),
        reference: reference.optional().describe('A case number. It is kept for good, so it must name no person.'),
      }),
      output: z.object({ id: z.string() }),
      async run(input, { caller, origin, touch }) {
        const id = deriveId(origin.commandId, 'hold');
        const hold: Hold = { id, ...input, placedBy: caller.userId, placedAt: new Date().toISOString() };
        if (input.userId && !(await work.load(erasureStream(caller.tenant, input.userId))).erasure)
          findAccount(await access.load(caller.tenant), input.userId);
        await access.changeSetting<Hold[]>(origin, HOLDS, (holds = []) => {
          if (holds.length >= maxHolds) throw problem('erasure.too-many-holds', `A tenant may have ${maxHolds} holds.`);
          return [...holds, hold];
        });
        touch(id);
        return { id };
      },
    }),

    defineTool({
      ...shared,
      name: 'hold_list',
      description: 'Lists the legal holds in force.',
      behavior: 'read-only',
      route: { method: 'get', path: '/legal-holds' },
      input: z.strictObject({}),
      output: pageOf(
        z.object({
          id: z.string(),
          userId: z.string().optional(),
          reference: z.string().optional(),
          placedBy: z.string(),
          placedAt: z.iso.datetime(),
        }),
      ),
      run: (_, { caller }) => ({ items: holdsOf(caller.settings), nextCursor: null }),
    }),

    defineTool({
      ...shared,
      name: 'hold_release',
      description: 'Releases a legal hold. Erasures that it stopped go on.',
      behavior: 'destructive',
      route: { method: 'delete', path: '/legal-holds/{holdId}', status: 204 },
      input: z.strictObject({ holdId: z.uuid().toLowerCase() }),
      output: z.object({}),
      async run({ holdId }, { caller, origin }) {
        try {
          await access.changeSetting<Hold[]>(origin, HOLDS, (holds = []) => {
            if (!holds.some(({ id }) => id === holdId)) throw problem('erasure.hold-not-found', 'No hold has this id.');
            return holds.filter(({ id }) => id !== holdId);
          });
        } finally {
          // Also for a hold that is gone: the call that released it may have crashed before this.
          await resumeErasures(caller.tenant);
        }
        return {};
      },
    }),
  ];
}
