import { isProblem, Problem, type ProblemBody } from '@bpms/kernel';
import type { MessagePort, Worker } from 'node:worker_threads';

type Methods = Record<string, (...args: never[]) => unknown>;
type Message = { id: number } & (
  { method: string; args: never[] } | { result: unknown } | { problem: ProblemBody } | { error: string }
);

export type Call<Remote extends Methods> = <Name extends keyof Remote & string>(
  method: Name,
  ...args: Parameters<Remote[Name]>
) => Promise<Awaited<ReturnType<Remote[Name]>>>;

/** Lets two threads call each other's methods. Problems cross unchanged, and open calls fail when a worker ends. */
export function connect<Remote extends Methods>(port: Worker | MessagePort, local: Methods): Call<Remote> {
  const open = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let lastId = 0;
  let ended: Error | undefined;

  async function answer(id: number, method: string, args: never[]): Promise<void> {
    try {
      port.postMessage({ id, result: await local[method]?.(...args) });
    } catch (error) {
      port.postMessage(isProblem(error) ? { id, problem: error.toJSON() } : { id, error: String(error) });
    }
  }

  function end(cause: unknown): void {
    ended ??= new Error('The worker thread ended.', { cause });
    for (const { reject } of open.values()) reject(ended);
  }

  port.on('error', end).on('exit', end);
  port.on('message', (message: Message) => {
    if ('method' in message) return void answer(message.id, message.method, message.args);
    const call = open.get(message.id);
    open.delete(message.id);
    if ('result' in message) call?.resolve(message.result as never);
    else call?.reject('problem' in message ? new Problem(message.problem) : new Error(message.error));
  });

  return (method, ...args) =>
    new Promise((resolve, reject) => {
      if (ended) throw ended;
      open.set(++lastId, { resolve, reject });
      port.postMessage({ id: lastId, method, args });
    });
}
