import { rejection, type FleansRule } from './profile.ts';

export const noProcess: FleansRule = {
  code: 'fleans.no-process',
  *check({ diagram, process }) {
    if (!process) yield rejection(diagram.root, 'The file has no process.', 'Add a start event, which creates one.');
  },
};
