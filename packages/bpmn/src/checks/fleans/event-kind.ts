import { typeOf } from '../../model/kinds.ts';
import { definitionsOf, kindOf } from '../../model/reading.ts';
import { fault } from '../rule.ts';
import { rejection, type FleansRule } from './profile.ts';

const CAUGHT = ['timer', 'message', 'signal', 'conditional'];

/** The kinds of each event that Fleans runs. It refuses another kind, unless it takes it for something else. */
const SUPPORT = new Map<string, { kinds: string[]; plain?: boolean; becomes?: string }>([
  ['startEvent', { kinds: [...CAUGHT, 'error'], plain: true, becomes: 'a plain start' }],
  ['endEvent', { kinds: ['escalation', 'compensate', 'cancel'], plain: true, becomes: 'a plain end' }],
  [
    'boundaryEvent',
    { kinds: [...CAUGHT, 'error', 'escalation', 'compensate', 'cancel'], becomes: 'a catch for every error' },
  ],
  ['intermediateCatchEvent', { kinds: CAUGHT }],
  ['intermediateThrowEvent', { kinds: ['signal', 'escalation', 'compensate'] }],
]);

export const eventKind: FleansRule = {
  code: 'fleans.event-kind',
  *check({ elements }) {
    for (const event of elements) {
      const support = SUPPORT.get(typeOf(event));
      if (!support) continue;
      const kinds = definitionsOf(event).map(kindOf);
      if (kinds.some((kind) => support.kinds.includes(kind)) || (kinds.length === 0 && support.plain)) continue;
      const remedy = `Update its "event" to one of ${[...support.kinds, ...(support.plain ? ['none'] : [])].join(', ')}, or model the step with a task.`;
      const message = `Fleans has no ${kinds[0] ?? 'plain'} ${event.local}`;
      yield support.becomes
        ? fault(event, `${message}, and runs it as ${support.becomes}.`, remedy)
        : rejection(event, `${message}.`, remedy);
    }
  },
};
