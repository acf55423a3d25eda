import { ofType } from '../../model/kinds.ts';
import { fault } from '../rule.ts';
import type { FleansRule } from './profile.ts';

const synchronizes = ofType('parallelGateway', 'inclusiveGateway', 'complexGateway');

export const mixedGateway: FleansRule = {
  code: 'fleans.mixed-gateway',
  *check({ diagram, elements }) {
    for (const gateway of elements.filter(synchronizes)) {
      const [ins, outs] = [diagram.incoming(gateway).length, diagram.outgoing(gateway).length];
      if (ins < 2 || outs < 2) continue;
      const found = fault(
        gateway,
        'It both joins and forks, and Fleans does only one of the two.',
        'Use one gateway that joins, followed by one that forks.',
      );
      yield ins === outs ? { ...found, refusedBy: 'converter', key: 'equal' } : found;
    }
  },
};
