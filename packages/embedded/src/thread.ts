import { Worker } from 'node:worker_threads';
import { distFile } from '@bpms/kernel';
import { connect, type Call, type Methods } from '@bpms/kernel/threads';

/** Nothing outlives a call, so a larger one would only hold garbage. */
const YOUNG_MB = 12;

export interface Thread<M extends Methods> {
  call: Call<M>;
  busy(): boolean;
  /** Ends the thread once it has answered the calls so far and closed its files. */
  stop(): Promise<void>;
}

/**
 * Starts a built worker. Without `onLost`, its crash is the process's: nobody knows what a lost writer committed,
 * so what this process remembers of the file cannot be trusted, while a start recovers from any crash.
 */
export function startThread<M extends Methods & { close(): void }>(script: string, onLost?: () => void): Thread<M> {
  // Loaders that the main thread was started with would only slow down a built file.
  const worker = new Worker(distFile(script), { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB } });
  const call = connect<Methods>(worker, {});
  let open = 0;
  let stopping: Promise<void> | undefined;
  let cause: unknown;

  worker.on('error', (error) => (cause = error));
  worker.on('exit', () => {
    if (stopping) return;
    if (!onLost) throw new Error(`The storage thread ${script} ended. Start the server again.`, { cause });
    onLost();
  });

  return {
    call(method, ...args) {
      open++;
      return call(method, ...args).finally(() => open--) as never;
    },
    busy: () => open > 0,
    stop: () => (stopping ??= call('close').finally(() => worker.terminate()) as Promise<void>),
  };
}
