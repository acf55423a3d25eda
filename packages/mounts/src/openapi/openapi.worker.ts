import { parentPort } from 'node:worker_threads';
import { connect } from '@bpms/kernel/threads';
import { readDocument } from './read-document.ts';

const reader = {
  read(text: string, only?: readonly string[]) {
    const tools = readDocument(text, only);
    return { tools, size: JSON.stringify(tools).length };
  },
};
export type Reader = typeof reader;

connect(parentPort!, reader);
