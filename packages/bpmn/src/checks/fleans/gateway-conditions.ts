import { isDecision } from '../../model/kinds.ts';
import { conditionOf } from '../../model/reading.ts';
import { fault, warning } from '../rule.ts';
import type { FleansRule } from './profile.ts';

export const gatewayConditions: FleansRule = {
  code: 'fleans.gateway-conditions',
  *check({ diagram, elements }) {
    for (const gateway of elements.filter(isDecision)) {
      const flows = diagram.outgoing(gateway);
      const fallback = diagram.follow(gateway, 'default');
      if (fallback && conditionOf(fallback))
        yield fault(
          fallback,
          'Fleans treats a default flow with a condition as conditional.',
          'Update it with "default": true, which drops the condition.',
        );
      for (const flow of flows.length > 1 ? flows : []) {
        if (flow !== fallback && !conditionOf(flow))
          yield fault(
            flow,
            'It has no condition and is not the default, so Fleans never takes it.',
            'Update it with a "condition", or with "default": true.',
          );
      }
      if (!fallback && flows.length > 0 && flows.every(conditionOf))
        yield warning(
          gateway,
          'It fails at run time if none of its conditions holds.',
          'Update one of its flows with "default": true.',
        );
    }
  },
};
