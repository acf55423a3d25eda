import { nodesOf } from '../../model/reading.ts';
import { fault } from '../rule.ts';
import type { FleansRule } from './profile.ts';

export const ignoredProcess: FleansRule = {
  code: 'fleans.ignored-process',
  *check({ diagram, process }) {
    for (const other of diagram.processes()) {
      if (other === process || nodesOf(other).length === 0) continue;
      const found = fault(
        other,
        'Fleans runs one process of a file, and not this one.',
        'Keep the process to run first in the file, and give others a file of their own.',
      );
      // Beside an empty process, which it would run instead, this is surely a mistake.
      yield process && nodesOf(process).length > 0 ? { ...found, severity: 'warning' } : { ...found, key: 'alone' };
    }
  },
};
