import { isBoundary, ofType, typeOf } from '../../model/kinds.ts';
import { definitionOf, isEventSubProcess, multiInstanceOf } from '../../model/reading.ts';
import { rejection, type FleansRule } from './profile.ts';

const readsEscalations = ofType('intermediateThrowEvent', 'endEvent', 'boundaryEvent');
const canEscalate = ofType('subProcess', 'transaction', 'callActivity');

export const escalation: FleansRule = {
  code: 'fleans.escalation',
  *check({ diagram, elements }) {
    for (const event of elements.filter(readsEscalations)) {
      const definition = definitionOf(event, 'escalation');
      if (!definition) continue;
      const ref = definition.get('escalationRef');
      if (ref === undefined ? !isBoundary(event) : typeOf(diagram.find(ref)) !== 'escalation') {
        yield rejection(
          event,
          'It names no escalation that the diagram declares.',
          'Update it with an escalation code as "ref".',
        );
      }
      const host = diagram.follow(event, 'attachedToRef');
      if (host && (!canEscalate(host) || multiInstanceOf(host) || isEventSubProcess(host))) {
        yield rejection(
          event,
          'An escalation boundary fits only a single-instance sub-process, transaction or call activity.',
          'To escalate after a delay, update it with "event": "timer".',
        );
      }
    }
  },
};
