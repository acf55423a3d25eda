import { requireAuthorities, type Core, type Origin } from '@bpms/kernel';
import type { Job } from '@bpms/work';
import type { OperationContext, PlainResult } from './kinds.ts';
import { resultKey, type Operation, type OperationEvent } from './operation.ts';

const PROGRESS_INTERVAL_MS = 250;

export type OperationJob = Job<Operation | undefined, OperationEvent>;

/** What a worker has while it runs an operation. */
export interface Turn {
  /** As last read. */
  readonly operation: Operation;
  /** The turn before crashed, perhaps in the middle of a batch. */
  interrupted: boolean;
  /** The name given to `saveFile`. */
  fileName?: string;
  origin: Origin;
  signal: AbortSignal;
  record(event: OperationEvent): Promise<void>;
  saveFile: OperationContext['saveFile'];
  /** Checks that the caller may still run the operation, and gives what a kind's own code works with. */
  context(): Promise<OperationContext>;
}

export type RunOperation = (turn: Turn) => Promise<PlainResult | undefined>;

export function beginTurn({ access, blobs }: Core, job: OperationJob, claimed: Operation): Turn {
  const { id, credential, authorities } = claimed;
  const signal = AbortSignal.any([job.signal, job.draining]);
  let savedAt = 0;
  let unsaved: Extract<OperationEvent, { type: 'OperationProgressed' }> | undefined;

  async function authorized(): Promise<OperationContext['caller']> {
    const caller = await access.resolve(credential);
    requireAuthorities(caller, authorities);
    return caller;
  }

  const progress: OperationContext['progress'] = async (done, total, checkpoint) => {
    signal.throwIfAborted();
    // An attempt that starts over shows no step back, and appends nothing until it gets further than the last.
    const { done: before, total: known } = turn.operation;
    const news = done > before || checkpoint !== undefined || (total !== undefined && total !== known);
    if (news) unsaved = { type: 'OperationProgressed', done: Math.max(done, before), total, checkpoint };
    if (checkpoint === undefined && Date.now() - savedAt < PROGRESS_INTERVAL_MS) return;
    savedAt = Date.now();
    await authorized();
    if (unsaved) await turn.record(unsaved);
  };

  const turn: Turn = {
    get operation() {
      return job.state ?? claimed;
    },
    interrupted: job.interrupted,
    origin: { tenant: credential.tenant, surface: 'operation', actor: credential.userId },
    signal,
    async record(event) {
      const total = unsaved?.total ?? turn.operation.total ?? 0;
      // Its last report may have come long before the end.
      if (event.type === 'OperationEnded' && event.status === 'completed' && turn.operation.done < total)
        unsaved = { type: 'OperationProgressed', done: total, total };
      const events = unsaved && unsaved !== event ? [unsaved, event] : [event];
      unsaved = undefined;
      await job.execute(turn.origin, (state) => (state?.ended ? [] : events));
    },
    async saveFile(name, content) {
      await blobs.put(resultKey(claimed), content);
      turn.fileName = name;
    },
    async context() {
      const { origin, saveFile, operation } = turn;
      return {
        operationId: id,
        caller: await authorized(),
        origin,
        signal,
        checkpoint: operation.checkpoint,
        progress,
        saveFile,
      };
    },
  };
  return turn;
}
