import { setImmediate as nextTick } from 'node:timers/promises';
import {
  deriveId,
  isProblem,
  parseInput,
  requireAuthorities,
  startOf,
  toProblem,
  type Core,
  type Problem,
  type ProblemBody,
  type Projection,
  type ToolBatch,
} from '@bpms/kernel';
import { earlierTry } from './earlier-try.ts';
import type { BulkKind } from './kinds.ts';
import type { Failure } from './operation.ts';
import { pacer } from './pacing.ts';
import { isPassing, problem } from './problems.ts';
import { commandIdOf, itemsThat, stage, stagedBatches, type ItemSource, type StagedItem } from './staged-items.ts';
import { readInput, type OperationStore } from './store.ts';
import type { RunOperation, Turn } from './turn.ts';

/** With these, a batch in which every item fails still fits into one append. */
const MAX_LABEL = 150;
const MAX_DETAIL = 450;

function failure({ index, row, label }: StagedItem, { code, detail }: Pick<ProblemBody, 'code' | 'detail'>): Failure {
  return {
    index,
    row,
    item: startOf(label ?? '', MAX_LABEL) || `row ${row}`,
    code,
    detail: startOf(detail, MAX_DETAIL),
  };
}

const rejected = (reason: unknown): PromiseRejectedResult => ({ status: 'rejected', reason });
const isRefusal = (error: unknown): error is Problem => isProblem(error) && [401, 403].includes(error.status);

function inDoubt({ message }: Problem): Problem {
  const detail = `A crash cut this item short, so it may have been applied. A retry settles that. ${message}`;
  return problem('operation.outcome-unknown', detail);
}

export function bulkRunner<Input, Item>(
  core: Core,
  store: OperationStore,
  kind: BulkKind<Input, Item>,
  alsoPacedBy: () => readonly Projection[],
): RunOperation {
  const { access, audit, blobs, log, logger, tools } = core;

  async function source(turn: Turn): Promise<ItemSource> {
    const { operation } = turn;
    const context = await turn.context();
    if (operation.retry) return itemsThat('failed', core, await store.load(context.caller, operation.retry.of));
    return kind.items(await readInput<Input>(log, operation), context);
  }

  /** A dry run is no call of the tool, so it leaves no record that an item was applied. */
  async function rehearse(
    { tool, calls, ...shared }: ToolBatch,
    { origin }: Turn,
  ): Promise<PromiseSettledResult<unknown>[]> {
    const caller = await access.resolve(shared.credential);
    return Promise.allSettled(
      calls.map(async ({ input, commandId }) => {
        requireAuthorities(caller, [...shared.authorities, ...tool.authorities]);
        const call = { ...shared, tool: tool.name, input, commandId };
        const context = { caller, call, origin: { ...origin, commandId }, touch: () => undefined };
        const parsed = parseInput(tool.input, input) as Item;
        await kind.check?.(parsed, context);
      }),
    );
  }

  /** Leaves out what is on record as applied. A refusal now says nothing about what the earlier try did to the rest. */
  async function resume(batch: ToolBatch, { operation }: Turn): Promise<PromiseSettledResult<unknown>[]> {
    const { began, applied } = await earlierTry(audit, batch, operation.createdAt);
    if (!began) return tools.executeBatch(batch);
    const calls = batch.calls.filter(({ commandId }) => !applied.has(commandId));
    const results = await tools
      .executeBatch({ ...batch, calls })
      .catch((reason: unknown) => (isRefusal(reason) ? calls.map(() => rejected(reason)) : Promise.reject(reason)));
    return batch.calls.map(({ commandId }) => {
      const result = applied.has(commandId) ? undefined : results.shift();
      if (result?.status !== 'rejected') return { status: 'fulfilled', value: undefined };
      return isRefusal(result.reason) ? rejected(inDoubt(result.reason)) : result;
    });
  }

  async function runBatch(turn: Turn, items: StagedItem[], interrupted: boolean): Promise<Failure[]> {
    const { operation } = turn;
    const runnable = items.filter((item) => !item.problem);
    const batch: ToolBatch = {
      tool: kind.tool,
      credential: operation.credential,
      authorities: operation.authorities,
      surface: 'operation',
      commandId: deriveId(operation.id, 'batch', operation.done),
      cause: { operationId: operation.id },
      calls: runnable.map((item) => ({ input: item.input, commandId: commandIdOf(operation, item) })),
      run: kind.runBatch as ToolBatch['run'],
    };
    const apply = interrupted ? resume : (whole: ToolBatch) => tools.executeBatch(whole);
    const results = await (operation.dryRun ? rehearse : apply)(batch, turn);

    const errors = new Map<StagedItem | undefined, unknown>();
    for (const [index, result] of results.entries()) {
      if (result.status === 'fulfilled') continue;
      if (isPassing(result.reason)) throw result.reason;
      errors.set(runnable[index], result.reason);
    }
    const err: unknown = [...errors.values()].find((error) => !isProblem(error));
    if (err) logger.error({ err, operationId: operation.id }, 'An item of an operation failed');
    return items.flatMap((item) => {
      if (item.problem) return [failure(item, item.problem)];
      return errors.has(item) ? [failure(item, toProblem(errors.get(item)).toJSON())] : [];
    });
  }

  return async (turn) => {
    // A batch that a crash cut short is finished before any cancel, so that the result counts all that was applied.
    let mustFinish = turn.interrupted && turn.operation.itemsKey !== undefined;
    if (!turn.operation.itemsKey) {
      const staged = await stage(blobs, turn.operation, await source(turn), turn.signal);
      await turn.record({ type: 'OperationItemsStaged', ...staged });
    }

    const pace = pacer(core, turn.operation.dryRun ? [] : [...kind.projections, ...alsoPacedBy()], turn.signal);
    let done = 0;
    for await (const items of stagedBatches(blobs, turn.operation)) {
      done += items.length;
      if (done > turn.operation.done) {
        if (!mustFinish) await pace().then(() => turn.signal.throwIfAborted());
        await turn.record({ type: 'OperationBatchDone', done, failed: await runBatch(turn, items, mustFinish) });
        mustFinish = false;
      } else await nextTick();
    }
    return undefined;
  };
}
