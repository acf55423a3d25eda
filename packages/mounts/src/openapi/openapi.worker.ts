import { parentPort } from 'node:worker_threads';
import { connect } from '@bpms/kernel/threads';
import { readDocument } from './read-document.ts';

const reader = { readDocument };
export type Reader = typeof reader;

connect(parentPort!, reader);
