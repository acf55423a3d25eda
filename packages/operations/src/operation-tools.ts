import type { Files } from '@bpms/files';
import {
  auditable,
  defineTool,
  findPage,
  pageInput,
  pageOf,
  requireAuthorities,
  SIGNED_IN,
  type Caller,
  type Core,
  type Tool,
} from '@bpms/kernel';
import { z } from 'zod';
import { operationStarted, STATUSES } from './kinds.ts';
import { MANAGE, type Operation } from './operation.ts';
import { operationsProjection, operationsTable } from './operations-projection.ts';
import { problem } from './problems.ts';
import { operationReport, operationSummary, report, summarize } from './report.ts';
import type { OperationStore } from './store.ts';

const common = { toolset: 'operations', authorities: [SIGNED_IN] };
const byId = z.strictObject({ operationId: z.uuid() });

export function operationTools(
  { views, tools }: Core,
  { store, files, retentionMs }: { store: OperationStore; files: Files; retentionMs: number },
): Tool[] {
  async function retriable(caller: Caller, id: string): Promise<Operation> {
    const operation = await store.load(caller, id);
    requireAuthorities(caller, operation.authorities);
    if (!operation.ended || operation.failedCount === 0)
      throw problem(
        'operation.not-applicable',
        'Only a bulk operation that has ended with failed items can be retried.',
      );
    return operation;
  }

  return [
    defineTool({
      ...common,
      name: 'operation_get',
      description: "Reads an operation's status and progress, and its result or error once it has ended.",
      behavior: 'read-only',
      route: { method: 'get', path: '/operations/{operationId}' },
      input: byId,
      output: operationReport,
      run: async ({ operationId }, { caller }) => report(files, caller, await store.load(caller, operationId)),
    }),

    defineTool({
      ...common,
      name: 'operation_cancel',
      description: 'Asks an operation to stop at its next safe point. What it has done so far stays.',
      behavior: 'mutating',
      route: { method: 'post', path: '/operations/{operationId}/cancel' },
      input: byId,
      output: operationReport,
      run: async ({ operationId }, context) => report(files, context.caller, await store.cancel(operationId, context)),
    }),

    defineTool({
      ...common,
      name: 'operation_list',
      description: `Lists your operations, newest first. With ${MANAGE} it lists those of the whole tenant.`,
      behavior: 'read-only',
      route: { method: 'get', path: '/operations' },
      input: z.strictObject({
        status: z.enum(STATUSES).optional(),
        kind: auditable(z.string().regex(/^\w{1,64}$/))
          .optional()
          .describe('The tool that started it.'),
        mine: z.boolean().optional().describe('Only your own.'),
        ...pageInput,
      }),
      output: pageOf(operationSummary),
      async run({ status, kind, mine, ...page }, { caller: { tenant, userId, authorities } }) {
        const where = { status, kind, ownerId: mine || !authorities.has(MANAGE) ? userId : undefined };
        const anyOf = [{ status: 'working' }, { endedAt: { gt: Date.now() - retentionMs } }];
        const query = { tenant, where, anyOf, sort: 'createdAt', descending: true } as const;
        const { items, nextCursor } = await findPage(
          await views.current(operationsProjection),
          operationsTable,
          query,
          page,
        );
        return { items: items.map(summarize), nextCursor };
      },
    }),

    defineTool({
      ...common,
      name: 'operation_retry',
      description: 'Starts a new operation that runs the failed items of an ended bulk operation again.',
      behavior: 'destructive',
      route: { method: 'post', path: '/operations/{operationId}/retry', status: 202 },
      input: byId,
      output: operationStarted,
      async preview({ operationId }, { caller }) {
        const { kind, dryRun, failedCount } = await retriable(caller, operationId);
        if (dryRun || (await tools.find(caller, kind))?.behavior === 'mutating') return undefined;
        return { summary: `Run ${kind} again for its ${failedCount} failed items.`, targets: [operationId] };
      },
      async run({ operationId }, context) {
        const { id, kind, authorities, dryRun, retry } = await retriable(context.caller, operationId);
        return store.start({ kind, authorities, dryRun, retry: { of: id, root: retry?.root ?? id } }, null, context);
      },
    }),
  ];
}
