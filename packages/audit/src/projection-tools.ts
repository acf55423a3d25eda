import {
  auditable,
  defineTool,
  INSTALLATION,
  lagOf,
  pageOf,
  type Core,
  type Projection,
  type Tool,
} from '@bpms/kernel';
import { operationStarted, type OperationKinds } from '@bpms/operations';
import { z } from 'zod';
import type { Chain } from './chain.ts';
import { problem } from './problems.ts';
import { RECORDS } from './record.ts';

export const MANAGE_PROJECTIONS = 'projections.manage';

interface Parts {
  chain: Chain;
  operations: OperationKinds;
  projections(): readonly Projection[];
}

export function projectionTools({ log, views, access }: Core, { chain, operations, projections }: Parts): Tool[] {
  const shared = { toolset: 'projections', authorities: [MANAGE_PROJECTIONS] };

  function find(name: string): Projection {
    const projection = projections().find((one) => one.name === name);
    if (projection) return projection;
    throw problem('audit.projection-not-found', 'No projection has this name. projection_list names them.');
  }

  async function requireUntouched(tenants: readonly string[], signal: AbortSignal): Promise<void> {
    for (const tenant of tenants) {
      const { valid, firstBadSequence, reason } = await chain.verify(tenant, signal);
      if (!valid) throw problem('audit.tampered', `The audit log of ${tenant} fails at ${firstBadSequence}. ${reason}`);
    }
  }

  const start = operations.define<{ name: string; compareOnly: boolean }>({
    ...shared,
    name: 'projection_rebuild',
    async run({ name, compareOnly }, { signal, progress }) {
      const projection = find(name);
      const tenants = [INSTALLATION, ...(await access.tenants())];
      // The log is verified while the shadow is built. A mismatch stops the build, and nothing is swapped before its end.
      const ending = new AbortController();
      const both = AbortSignal.any([signal, ending.signal]);
      const verified = requireUntouched(projection.categories.includes(RECORDS) ? tenants : [], both);
      verified.catch((error: unknown) => ending.abort(error));
      const { rows, ...comparison } = await views
        .rebuild(projection, {
          tenants,
          swap: !compareOnly,
          signal: both,
          approve: () => verified,
          // Each row is built, and then compared.
          onProgress: ({ phase, done, total }) => progress(phase === 'building' ? done : total + done, 2 * total),
        })
        .finally(() => ending.abort());
      return { succeeded: rows, details: { ...comparison, swapped: !compareOnly } };
    },
  });

  return [
    defineTool({
      ...shared,
      name: 'projection_list',
      description: 'Lists the read models, and how far each lags behind the event log.',
      behavior: 'read-only',
      route: { method: 'get', path: '/projections' },
      input: z.strictObject({}),
      output: pageOf(
        z.object({
          name: z.string(),
          version: z.int(),
          lagMs: z.number().nullable().describe('The age of the oldest event that it lacks; 0 if it lacks none.'),
        }),
      ),
      async run() {
        const items = projections().map(async (one) => ({
          name: one.name,
          version: one.version,
          lagMs: await lagOf({ log, views }, one),
        }));
        return { items: await Promise.all(items), nextCursor: null };
      },
    }),

    defineTool({
      ...shared,
      name: 'projection_rebuild',
      description:
        'Rebuilds a read model from the event log while the old one serves, compares the two and swaps them. Follow it with operation_get.',
      behavior: 'mutating',
      route: { method: 'post', path: '/projections/{name}/rebuild', status: 202 },
      input: z.strictObject({
        name: auditable(z.string().regex(/^\w{1,64}$/)),
        compareOnly: z.boolean().default(false).describe('Reports the differences, and swaps nothing.'),
      }),
      output: operationStarted,
      run: ({ name, compareOnly }, context) => start({ name: find(name).name, compareOnly }, context),
    }),
  ];
}
