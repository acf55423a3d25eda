import { ofType } from '../../model/kinds.ts';
import { fault, type StructureRule } from '../rule.ts';

const waits = ofType('intermediateCatchEvent', 'receiveTask');

export const eventGatewayTarget: StructureRule = {
  code: 'structure.event-gateway-target',
  *check({ graphs }) {
    for (const { nodes, outOf } of graphs) {
      for (const { target } of nodes.filter(ofType('eventBasedGateway')).flatMap(outOf)) {
        if (!waits(target))
          yield fault(
            target,
            'Only a catch event or a receive task can follow an event-based gateway.',
            'Put it after the catch event instead.',
          );
      }
    }
  },
};
