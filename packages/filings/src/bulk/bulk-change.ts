import { defineTool, type Caller, type Preview, type Tool, type ToolContext } from '@bpms/kernel';
import { dryRunInput, operationStarted, type BulkOperation, type OperationKinds } from '@bpms/operations';
import { z } from 'zod';
import { countOf } from '../text.ts';
import type { Selection, Selector } from './selection.ts';

const EXAMPLES = 5;

interface Prepared<Input> extends Pick<Preview, 'person'> {
  input: Input;
  summary(targets: string): string;
}

export interface BulkChange<Ways extends z.ZodRawShape, Shape extends z.ZodRawShape, Item> {
  name: string;
  description: string;
  /** Its route, under the source's. */
  action: string;
  selector: Selector<Ways>;
  /** The tool that changes one item. */
  tool: Tool;
  /** What it takes besides the selection. */
  shape: Shape;
  /** Checks that input, and gives it with ids for names, and the sentence that the approver reads. */
  prepare(input: Selection<Shape>, caller: Caller): Promise<Prepared<Selection<Shape>>>;
  item(id: string, input: Selection<Shape>): Item;
  check(item: Item, context: ToolContext): Promise<unknown>;
}

/** An operation that changes selected filings or tasks, and the destructive tool that starts it. */
export function defineBulkChange<Ways extends z.ZodRawShape, Shape extends z.ZodRawShape, Item>(
  operations: OperationKinds,
  change: BulkChange<Ways, Shape, Item>,
): { tool: Tool; applied: BulkOperation<unknown, Item>['applied'] } {
  const { name, description, selector, tool, check } = change;
  const { source } = selector;
  type Input = Selection<Ways> & Selection<Shape> & { dryRun?: boolean };

  const { start, applied } = operations.defineBulk<Input, Item>({
    name,
    authorities: tool.authorities,
    tool,
    check,
    projections: [source.projection],
    async *items(input, { caller, signal }) {
      for await (const target of selector.targets(input, caller, signal)) {
        yield target.problem ? target : { ...target, input: change.item(target.input, input) };
      }
    },
  });

  async function accept(given: Input, caller: Caller): Promise<Prepared<Input>> {
    const selection = await selector.accept(given, caller);
    const prepared = await change.prepare(given, caller);
    return { ...prepared, input: { ...given, ...selection, ...prepared.input } };
  }

  return {
    applied,
    tool: defineTool({
      name,
      description,
      toolset: source.name,
      authorities: tool.authorities,
      behavior: 'destructive',
      route: { method: 'post', path: `/${source.name}/${change.action}`, status: 202 },
      input: z.strictObject({ ...selector.shape, ...change.shape, ...dryRunInput }) as z.ZodType as z.ZodType<
        Input,
        Input
      >,
      output: operationStarted,

      async preview(given, { caller }) {
        if (given.dryRun) return undefined;
        const { input, summary, person } = await accept(given, caller);
        const targets: string[] = [];
        const examples: string[] = [];
        let unmatched = 0;
        for await (const { input: id, label } of selector.targets(input, caller)) {
          if (id === undefined) unmatched++;
          else if (targets.push(id) <= EXAMPLES) examples.push(label ?? id);
        }
        const more = targets.length > EXAMPLES ? ` and ${(targets.length - EXAMPLES).toLocaleString('en')} more` : '';
        const listed = examples.length > 0 ? `: ${examples.join(', ')}${more}` : '';
        const failing = unmatched > 0 ? ` ${countOf(unmatched, 'other item')} cannot be found.` : '';
        return {
          summary: `${summary(countOf(targets.length, selector.noun))}${listed}.${failing}`,
          person,
          targets,
          input: { ...input, ...selector.pin(input, targets) },
        };
      },

      async run(given, context) {
        const { input } = await accept(given, context.caller);
        return start(input, context, { authorities: source.authorities(context.caller) });
      },
    }),
  };
}
