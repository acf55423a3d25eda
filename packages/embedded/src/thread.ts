import { Worker } from 'node:worker_threads';
import { distFile } from '@bpms/kernel';
import type { Answer, Call, Methods } from './serve-calls.ts';

/** The code of a call that was under way when its thread ended. */
export const THREAD_LOST = 'THREAD_LOST';

export interface Thread<M extends Methods> {
  call<Name extends keyof M & string>(method: Name, ...args: Parameters<M[Name]>): Promise<ReturnType<M[Name]>>;
  busy(): boolean;
  alive(): boolean;
  /** Ends the thread once it has answered the calls so far and closed its files. */
  stop(): Promise<void>;
}

/** Starts a built worker that answers with `serveCalls`. */
export function startThread<M extends Methods & { close(): void }>(script: string): Thread<M> {
  // Loaders that the main thread was started with would only slow down a built file.
  const worker = new Worker(distFile(script), { execArgv: [] });
  const waiting: { resolve(value: never): void; reject(error: Error): void }[] = [];
  let alive = true;
  let cause: unknown;

  worker.on('message', (answer: Answer) => {
    const caller = waiting.shift();
    if ('error' in answer) caller?.reject(Object.assign(new Error(), answer.error));
    else caller?.resolve(answer.value as never);
  });
  worker.on('error', (error) => (cause = error));
  worker.on('exit', () => {
    alive = false;
    const lost = Object.assign(new Error(`${script} ended.`, { cause }), { code: THREAD_LOST });
    for (const caller of waiting.splice(0)) caller.reject(lost);
  });

  const call = (method: string, ...args: unknown[]): Promise<never> =>
    new Promise((resolve, reject) => {
      if (!alive) throw Object.assign(new Error(`${script} is not running.`, { cause }), { code: 'THREAD_STOPPED' });
      worker.postMessage([method, args] satisfies Call);
      waiting.push({ resolve, reject });
    });

  return {
    call,
    busy: () => waiting.length > 0,
    alive: () => alive,
    async stop() {
      if (!alive) return;
      const closed = call('close');
      alive = false;
      await closed.finally(() => worker.terminate());
    },
  };
}
