import { standsApart } from '../../model/control-flow.ts';
import { isBoundary, isEnd, typeOf } from '../../model/kinds.ts';
import { definitionOf } from '../../model/reading.ts';
import { fault, type StructureRule } from '../rule.ts';

/** A scope with no end event at all has that one finding instead. */
export const deadEnd: StructureRule = {
  code: 'structure.dead-end',
  *check({ graphs }) {
    for (const { nodes, outOf } of graphs.filter((graph) => graph.nodes.some(isEnd))) {
      for (const node of nodes) {
        if (
          outOf(node).length > 0 ||
          isEnd(node) ||
          standsApart(node) ||
          (isBoundary(node) && definitionOf(node, 'compensate'))
        )
          continue;
        const remedy =
          definitionOf(node, 'link') && typeOf(node) === 'intermediateThrowEvent'
            ? 'Give it the "ref" of a catching link event.'
            : 'Connect it to the next step or to an end event.';
        yield fault(node, 'Nothing follows it.', remedy);
      }
    }
  },
};
