import { postorder, reachable } from '../../model/graph.ts';
import { cite, fault, type StructureRule } from '../rule.ts';

export const endlessLoop: StructureRule = {
  code: 'structure.endless-loop',
  *check({ graphs }) {
    for (const { scope, nodes, next, previous } of graphs) {
      const canFinish = reachable(
        nodes.filter((node) => next(node).length === 0),
        previous,
      );
      // The first node that a search finishes with lies in the loop itself, not on the way to it.
      const [inLoop] = postorder(
        nodes.filter((node) => !canFinish.has(node)),
        next,
      );
      if (!inLoop) continue;
      const message = `The loop through ${cite(inLoop.get('id'))} has no way out.`;
      yield {
        ...fault(scope, message, 'Insert an exclusiveGateway in the loop, with a flow that leads to an end event.'),
        key: '',
      };
    }
  },
};
