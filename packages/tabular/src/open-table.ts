import { distFile, Problem } from '@bpms/kernel';
import { on } from 'node:events';
import { pipeline } from 'node:stream/promises';
import { Worker } from 'node:worker_threads';
import { overLimit, tableProblem } from './problems.ts';
import type { Survey } from './read-table.ts';
import type { ByteSource, Columns, OpenTable, ReadOptions, TableRow } from './table.ts';
import type { Pass, Reply } from './table.worker.ts';

const HEAP_MB = 768;

async function* limited(source: ByteSource, maxBytes: number): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of await source()) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw overLimit('The file', maxBytes, 'bytes');
    yield chunk;
  }
}

/** The worker stays one result ahead of the caller, and ends when the caller stops for any reason. */
async function* inWorker<T>(source: ByteSource, pass: Pass, signal?: AbortSignal): AsyncGenerator<T> {
  signal?.throwIfAborted();
  const worker = new Worker(distFile('table.worker.js'), {
    workerData: pass,
    stdin: true,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: 16 },
  });
  const stop = new AbortController();
  const abort = (): void => stop.abort(signal?.reason);
  signal?.addEventListener('abort', abort);
  stop.signal.addEventListener('abort', () => void worker.terminate());
  worker.on('error', (cause: NodeJS.ErrnoException) => {
    const detail = `The file needs more than ${HEAP_MB} MB of memory to read. Split it into smaller files.`;
    stop.abort(cause.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tableProblem('table.too-large', detail, { cause }) : cause);
  });
  try {
    const replies = on(worker, 'message', { signal: stop.signal }) as AsyncIterable<[Reply<T>]>;
    pipeline(limited(source, pass.request.limits.uploadBytes), worker.stdin!, { signal: stop.signal }).catch(
      (error: unknown) => stop.abort(error),
    );
    for await (const [reply] of replies) {
      stop.signal.throwIfAborted();
      if ('problem' in reply) throw new Problem(reply.problem);
      if ('done' in reply) return;
      worker.postMessage('next');
      yield reply.value;
    }
  } catch (error) {
    throw stop.signal.aborted ? stop.signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', abort);
    stop.abort();
    await worker.terminate();
  }
}

/** Checks a CSV or xlsx file to its end, off the main thread. Rejects with a `table.*` problem that names the cause. */
export async function openTable<const C extends Columns>(
  source: ByteSource,
  { signal, ...request }: ReadOptions<C>,
): Promise<OpenTable<C>> {
  for await (const survey of inWorker<Survey>(source, { request }, signal)) {
    return {
      rowCount: survey.rowCount,
      headers: survey.headers as OpenTable<C>['headers'],
      otherHeaders: survey.otherHeaders,
      batches: ({ size = 500, skip = 0 } = {}) =>
        inWorker<TableRow<C>[]>(source, { request, rows: { survey, batching: { size, skip } } }, signal),
    };
  }
  throw new Error('The table worker ended without a survey.');
}
