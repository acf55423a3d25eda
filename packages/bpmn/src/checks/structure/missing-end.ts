import { isEnd, typeOf } from '../../model/kinds.ts';
import { fault, type StructureRule } from '../rule.ts';

export const missingEnd: StructureRule = {
  code: 'structure.missing-end',
  *check({ graphs }) {
    for (const { scope, nodes } of graphs) {
      if (nodes.some((node) => typeOf(node) !== 'startEvent') && !nodes.some(isEnd)) {
        yield fault(scope, 'It has no end event.', 'Add an endEvent after the last step.');
      }
    }
  },
};
