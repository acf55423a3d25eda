import { parentPort, workerData } from 'node:worker_threads';
import { isProblem } from '@bpms/kernel';
import type { UpstreamTool } from '../definition.ts';
import { readDocument } from './read-document.ts';

export interface Job {
  text: string;
  only?: readonly string[];
}
export type Reply = { tools: UpstreamTool[] } | { refusal: string };

const { text, only } = workerData as Job;
try {
  parentPort!.postMessage({ tools: readDocument(text, only) } satisfies Reply);
} catch (error) {
  if (!isProblem(error)) throw error;
  parentPort!.postMessage({ refusal: error.message } satisfies Reply);
}
