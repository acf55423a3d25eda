// Runs one pass over the file that arrives on standard input. Each message from the parent asks for one more result.
import { isProblem, type ProblemBody } from '@bpms/kernel';
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { type Batching, readBatches, type Request, type Survey, surveyTable } from './read-table.ts';

export interface Pass {
  request: Request;
  /** Without it, the pass is the survey. */
  rows?: { survey: Survey; batching: Batching };
}

export type Reply<T> = { value: T } | { problem: ProblemBody } | { done: true };

const MAX_FILE_BYTES = 2 ** 32;

if (!parentPort) throw new Error('This file runs as a worker thread.');
const port = parentPort;
const reply = (message: Reply<unknown>): void => port.postMessage(message);
const { request, rows } = workerData as Pass;

/** Only the pages that are written to take memory, so the file is held once, and given back when the worker ends. */
async function readInput(): Promise<Buffer> {
  const room = Buffer.allocUnsafeSlow(Math.min(request.limits.uploadBytes, MAX_FILE_BYTES));
  let length = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    room.set(chunk, length);
    length += chunk.length;
  }
  return room.subarray(0, length);
}

try {
  const bytes = await readInput();
  const results = rows ? readBatches(bytes, request, rows.survey, rows.batching) : [await surveyTable(bytes, request)];
  for await (const value of results) {
    const asked = once(port, 'message');
    reply({ value });
    await asked;
  }
  reply({ done: true });
} catch (error) {
  if (!isProblem(error)) throw error;
  reply({ problem: error.toJSON() });
}
