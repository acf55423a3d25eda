import { isGateway, isNode } from '../../model/kinds.ts';
import { conditionOf } from '../../model/reading.ts';
import { fault } from '../rule.ts';
import type { FleansRule } from './profile.ts';

export const implicitSplit: FleansRule = {
  code: 'fleans.implicit-split',
  *check({ diagram, elements }) {
    for (const node of elements.filter((element) => isNode(element) && !isGateway(element))) {
      const flows = diagram.outgoing(node);
      if (flows.length > 1)
        yield fault(
          node,
          'Fleans follows only the first flow out of a task or event.',
          'Insert a gateway after it, and let the flows leave from that.',
        );
      else if (flows.some(conditionOf))
        yield fault(
          node,
          'Fleans ignores the condition on a flow out of a task or event.',
          'Insert an exclusiveGateway after it, and put the condition on a flow out of that.',
        );
    }
  },
};
