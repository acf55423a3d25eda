import { typeOf } from '../../model/kinds.ts';
import { fault, type StructureRule } from '../rule.ts';

export const missingStart: StructureRule = {
  code: 'structure.missing-start',
  *check({ graphs }) {
    for (const { scope, nodes } of graphs) {
      if (
        nodes.length > 0 &&
        !nodes.some((node) => typeOf(node) === 'startEvent' || node.get('instantiate') === 'true')
      ) {
        yield fault(scope, 'It has no start event.', 'Add a startEvent in it and connect that to the first step.');
      }
    }
  },
};
