// An entry of its own, so that a worker does not load the rest of the kernel.
import type { MessagePort, Worker } from 'node:worker_threads';
import { isProblem, Problem, type ProblemBody } from './problem.ts';

export type Methods = Record<string, (...args: never[]) => unknown>;
type Message = { id: number } & (
  | { method: string; args: never[] }
  | { result: unknown }
  | { problem: ProblemBody }
  | { error: { message: string; code?: string } }
);

export type Call<Remote extends Methods> = <Name extends keyof Remote & string>(
  method: Name,
  ...args: Parameters<Remote[Name]>
) => Promise<Awaited<ReturnType<Remote[Name]>>>;

/**
 * Lets two threads call each other's methods. Problems cross unchanged, and other errors keep their `code`.
 * Once a worker has ended, its calls fail with the code `THREAD_ENDED`.
 */
export function connect<Remote extends Methods>(port: Worker | MessagePort, local: Methods): Call<Remote> {
  const open = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let lastId = 0;
  let ended: Error | undefined;

  async function answer(id: number, method: string, args: never[]): Promise<void> {
    try {
      port.postMessage({ id, result: await local[method]?.(...args) });
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      port.postMessage(isProblem(error) ? { id, problem: error.toJSON() } : { id, error: { message, code } });
    }
  }

  function end(cause: unknown): void {
    ended ??= Object.assign(new Error('The worker thread ended.', { cause }), { code: 'THREAD_ENDED' });
    for (const { reject } of open.values()) reject(ended);
  }

  port.on('error', end).on('exit', end);
  port.on('message', (message: Message) => {
    if ('method' in message) return void answer(message.id, message.method, message.args);
    const call = open.get(message.id);
    open.delete(message.id);
    if ('result' in message) call?.resolve(message.result as never);
    else call?.reject('problem' in message ? new Problem(message.problem) : Object.assign(new Error(), message.error));
  });

  return (method, ...args) =>
    new Promise((resolve, reject) => {
      if (ended) throw ended;
      open.set(++lastId, { resolve, reject });
      port.postMessage({ id: lastId, method, args });
    });
}
