import { parentPort } from 'node:worker_threads';
import { codeOf } from './sqlite.ts';

export type Methods = Record<string, (...args: never[]) => unknown>;
export type Call = [method: string, args: unknown[]];
export type Answer = { value: unknown } | { error: { code: string; message: string } };

/** The worker's side of `startThread`. It answers each call before it takes the next, so answers keep their order. */
export function serveCalls(methods: Methods): void {
  function answer([method, args]: Call): Answer {
    try {
      return { value: methods[method]?.(...(args as never[])) };
    } catch (error) {
      return { error: { code: codeOf(error), message: (error as Error).message } };
    }
  }
  parentPort?.on('message', (call: Call) => parentPort?.postMessage(answer(call)));
}
