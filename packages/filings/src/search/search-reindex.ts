import { defineTool, type Projection, type Tool, type Views } from '@bpms/kernel';
import { operationStarted, type OperationKinds } from '@bpms/operations';
import { z } from 'zod';

const input = z.strictObject({ index: z.enum(['filings', 'tasks']).optional().describe('By default both.') });
type Input = z.infer<typeof input>;

export function searchReindex(
  operations: OperationKinds,
  views: Views,
  indexes: Record<NonNullable<Input['index']>, Projection>,
): Tool {
  const kind = { name: 'search_reindex', authorities: ['search.manage'] };

  const start = operations.define<Input>({
    ...kind,
    async run({ index }, { caller, signal, progress }) {
      let rows = 0;
      let corrected = 0;
      for (const projection of index ? [indexes[index]] : Object.values(indexes)) {
        const before = rows;
        const comparison = await views.rebuild(projection, {
          // The index holds every tenant's rows, of which the caller learns nothing.
          tenants: [caller.tenant],
          swap: true,
          signal,
          onProgress: ({ phase, done, total }) =>
            progress(before + Math.floor(((phase === 'comparing' ? total : 0) + done) / 2), before + total),
        });
        rows += comparison.rows;
        corrected += comparison.differences;
      }
      await progress(rows, rows);
      return { succeeded: rows, details: { corrected } };
    },
  });

  return defineTool({
    ...kind,
    description: 'Starts an operation that rebuilds the search indexes from the event log. Search keeps answering.',
    toolset: 'search',
    behavior: 'mutating',
    route: { method: 'post', path: '/search/reindex', status: 202 },
    input,
    output: operationStarted,
    run: (given, context) => start(given, context),
  });
}
