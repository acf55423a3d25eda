import { defineTool, type Tool, type ToolContext } from '@bpms/kernel';
import { dryRunInput, operationStarted, type BulkOperation, type OperationKinds } from '@bpms/operations';
import { z } from 'zod';
import type { Source } from '../search/source.ts';
import { note } from '../text.ts';

const reopening = z.strictObject({ id: z.uuid(), closedBy: z.uuid(), note });
export type Reopening = z.infer<typeof reopening>;

export interface BulkReopen<Item> {
  noun: string;
  source: Pick<Source, 'name' | 'projection' | 'authorities'>;
  closing: { tool: Tool; applied: BulkOperation<unknown, Item>['applied'] };
  idOf(closed: Item): string;
  /** The tool that reopens one, under whose name and authorities each item runs. */
  tool: Tool;
  reopen(item: Reopening, context: ToolContext): Promise<unknown>;
  check(item: Reopening, context: ToolContext): Promise<unknown>;
}

/** An operation that undoes one bulk closing, and the tool that starts it. */
export function defineBulkReopen<Item>(
  operations: OperationKinds,
  { noun, source, closing, idOf, tool, reopen, check }: BulkReopen<Item>,
): Tool {
  const name = `${noun}_bulk_reopen`;
  const { toolset, authorities, behavior, output } = tool;
  const input = z.strictObject({ operationId: z.uuid(), note, ...dryRunInput });

  const { start } = operations.defineBulk<z.infer<typeof input>, Reopening>({
    name,
    authorities,
    tool: defineTool({ ...tool, input: reopening, output, preview: undefined, run: reopen }),
    check,
    projections: [source.projection],
    async *items({ operationId, note }, { caller }) {
      for await (const { input, label, commandId } of await closing.applied(caller, operationId)) {
        yield { label, input: { id: idOf(input), closedBy: commandId, note } };
      }
    },
  });

  return defineTool({
    name,
    description: `Starts an operation that reopens the ${source.name} that one ${closing.tool.name} operation closed.`,
    toolset,
    authorities,
    behavior,
    route: { method: 'post', path: `/${source.name}/bulk-reopen`, status: 202 },
    input,
    output: operationStarted,
    async run(given, context) {
      await closing.applied(context.caller, given.operationId);
      return start(given, context, { authorities: source.authorities(context.caller) });
    },
  });
}
