import { distFile } from '@bpms/kernel';
import { connect } from '@bpms/kernel/threads';
import { addAbortListener } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BuildHost, BuildRequest, BuiltIndex } from './build-index.ts';
import type { Builder } from './knowledge-index.worker.ts';

/** Each build has a thread of its own, so that it can be stopped at any point and gives all its memory back. */
export async function buildOnThread(
  request: BuildRequest,
  host: BuildHost,
  signal: AbortSignal,
): Promise<BuiltIndex | undefined> {
  const worker = new Worker(distFile('knowledge-index.worker.js'), { execArgv: [] });
  const listening = addAbortListener(signal, () => void worker.terminate());
  // What `progress` throws tells the operation why it stopped, so it must come out as the same object.
  let stopped: unknown;
  const progress: BuildHost['progress'] = (done, total) =>
    host.progress(done, total).catch((error: unknown) => Promise.reject((stopped = error)));
  try {
    return await connect<Builder>(worker, { ...host, progress })('build', request);
  } catch (error) {
    signal.throwIfAborted();
    throw stopped ?? error;
  } finally {
    listening[Symbol.dispose]();
    await worker.terminate();
  }
}
