import { connect } from '@bpms/kernel/threads';
import { createPatch } from 'diff';
import { parentPort } from 'node:worker_threads';

/** Comparing takes time with the square of the number of lines that differ. */
const TIME_MS = 2000;

const patcher = {
  patch: (path: string, before: string, after: string): string | null =>
    createPatch(path, before, after, undefined, undefined, { timeout: TIME_MS }) ?? null,
};
export type Patcher = typeof patcher;

connect(parentPort!, patcher);
