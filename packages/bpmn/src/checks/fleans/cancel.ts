import { isBoundary, isEvent, ofType, typeOf } from '../../model/kinds.ts';
import { definitionOf } from '../../model/reading.ts';
import { rejection, type FleansRule } from './profile.ts';

const isTransaction = ofType('transaction');

export const cancel: FleansRule = {
  code: 'fleans.cancel',
  *check({ diagram, elements }) {
    for (const event of elements.filter(isEvent)) {
      if (typeOf(event) !== 'cancelEndEvent' && !definitionOf(event, 'cancel')) continue;
      const placed = isBoundary(event)
        ? isTransaction(diagram.follow(event, 'attachedToRef'))
        : event.lineage().some(isTransaction);
      if (!placed)
        yield rejection(
          event,
          `A cancel event belongs ${isBoundary(event) ? 'on' : 'in'} a transaction.`,
          'Update the sub-process with "type": "transaction", or change the "event".',
        );
    }
  },
};
