import { deleteBlobs } from '@bpms/files';
import { coreProblem, deriveId, isProblem, limit, systemOrigin, toProblem, type Core } from '@bpms/kernel';
import type { Notify } from '@bpms/notifications';
import { writeTable, type ExportBatch } from '@bpms/tabular';
import { createWork } from '@bpms/work';
import {
  blobsOf,
  CATEGORY,
  evolve,
  inputStream,
  LISTED_FAILURES,
  type Ending,
  type Operation,
  type OperationEvent,
} from './operation.ts';
import { isPassing, problem } from './problems.ts';
import { eventsOf, type OperationWork } from './store.ts';
import { beginTurn, type OperationJob, type RunOperation, type Turn } from './turn.ts';

/** Turns in a row that got no further. With the pauses between them, that is about five minutes. */
const MAX_ATTEMPTS = 12;
/** How long the input may take to follow the start. */
const INPUT_WAIT_MS = 120_000;
const FAILURE_COLUMNS = ['Row', 'Item', 'Code', 'Detail'].map((header) => ({ header }));

/** It outlasts the record and needs no authority to read, so it quotes nothing that the operation read. */
function announcement({ kind, dryRun, failedCount, total }: Operation, { status, error }: Ending): string {
  const subject = `The ${dryRun ? 'dry run of' : 'operation'} ${kind}`;
  if (status === 'cancelled') return `${subject} was cancelled.`;
  if (status === 'failed') return `${subject} failed with ${error?.code}.`;
  return `${subject} has completed.${failedCount > 0 ? ` ${failedCount} of its ${total} items failed.` : ''}`;
}

/** An operation is due three times: to be run, to be announced, and to be deleted. */
export function operationWork(
  core: Core,
  { runners, notify, retentionMs }: { runners: ReadonlyMap<string, RunOperation>; notify: Notify; retentionMs: number },
): OperationWork {
  const { audit, blobs, log, logger, settings } = core;

  /** Undefined leaves the rest to another worker. */
  async function attempt(job: OperationJob, turn: Turn): Promise<Ending | undefined> {
    const { id: operationId, kind, inputStored } = turn.operation;
    try {
      if (!inputStored) throw problem('operation.input-lost', 'The call that started it was cut off.');
      if (job.attempt > MAX_ATTEMPTS)
        throw problem('operation.gave-up', `It got no further in ${MAX_ATTEMPTS} attempts.`);
      const run = runners.get(kind);
      // During an upgrade, a newer worker may take the next turn.
      if (!run) throw coreProblem('core.unavailable', `This version cannot run ${kind}.`);
      return { status: 'completed', result: await run(turn) };
    } catch (err) {
      if (isPassing(err) || isProblem(err, 'work.lease-lost')) throw err;
      if (turn.operation.cancelRequested) return { status: 'cancelled' };
      if (turn.signal.aborted) return undefined;
      if (!isProblem(err)) logger.error({ err, operationId }, 'An operation failed');
      return { status: 'failed', error: toProblem(err).toJSON() };
    }
  }

  async function* failureRows(operation: Operation): AsyncGenerator<ExportBatch> {
    for await (const { failed } of eventsOf(log, operation, 'OperationBatchDone'))
      yield failed.map(({ row, item, code, detail }) => [row, item, code, detail]);
  }

  async function runToEnd(job: OperationJob, turn: Turn): Promise<void> {
    if (!turn.operation.began) await turn.record({ type: 'OperationBegan' });
    if (turn.operation.ended) return;
    const ending = await attempt(job, turn);
    if (!ending) return;
    if (turn.operation.failedCount > LISTED_FAILURES)
      await turn.saveFile('failed-items.csv', writeTable('csv', FAILURE_COLUMNS, failureRows(turn.operation)));
    await turn.record({ type: 'OperationEnded', ...ending, fileName: turn.fileName });
  }

  async function announce(job: OperationJob, operation: Operation, ended: Ending): Promise<void> {
    const { id: operationId, credential, kind, done, failedCount: failed, dryRun } = operation;
    const { tenant, userId } = credential;
    const id = deriveId(operationId, 'end');
    await audit.record({
      tenant,
      credential,
      surface: 'operation',
      tool: 'operation_end',
      outcome: ended.status === 'failed' ? 'failed' : 'succeeded',
      code: ended.error?.code,
      commandId: id,
      cause: { operationId },
      facts: { kind, status: ended.status, done, failed, dryRun },
    });
    const text = announcement(operation, ended);
    if (!operation.scheduled || ended.status === 'failed')
      await notify({ id, tenant, userId, type: `operation.${ended.status}`, text, data: { operationId, kind } });
    await job.execute(systemOrigin(tenant), () => [{ type: 'OperationAnnounced' }]);
  }

  return createWork<Operation | undefined, OperationEvent>(core, {
    category: CATEGORY,
    service: 'operations-worker',
    concurrency: limit(settings, 'concurrent-operations-per-worker', 16),
    perTenant: limit(settings, 'concurrent-operations-per-tenant', 3),
    initial: () => undefined,
    evolve,
    dueAt(operation) {
      if (!operation) return undefined;
      if (operation.ended) return operation.announced ? operation.ended.at + retentionMs : 0;
      return operation.inputStored ? 0 : operation.createdAt + INPUT_WAIT_MS;
    },
    cancelled: (operation) => operation?.cancelRequested === true && !operation.ended,
    async run(job) {
      if (!job.state) return;
      if (job.state.announced) {
        await deleteBlobs(blobs, blobsOf(job.state));
        await log.erase(inputStream(job.tenant, job.state.id));
        return log.erase(job.stream);
      }
      if (!job.state.ended) await runToEnd(job, beginTurn(core, job, job.state));
      if (job.state.ended) await announce(job, job.state, job.state.ended);
    },
  });
}
