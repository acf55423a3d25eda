import { isBoundary } from '../../model/kinds.ts';
import { definitionOf, interrupts } from '../../model/reading.ts';
import { fault } from '../rule.ts';
import { rejection, type FleansRule } from './profile.ts';

export const boundary: FleansRule = {
  code: 'fleans.boundary',
  *check({ elements }) {
    for (const event of elements.filter(isBoundary)) {
      if (event.get('attachedToRef') === undefined)
        yield rejection(event, 'It is attached to nothing.', 'Update its "attachedTo".');
      if (!/^(true|false)$/i.test(event.get('cancelActivity')?.trim() ?? 'true'))
        yield rejection(event, 'Its cancelActivity is neither "true" nor "false".', 'Update it with "interrupting".');
      if (definitionOf(event, 'error') && !interrupts(event))
        yield fault(event, 'An error boundary always interrupts.', 'Update it with "interrupting": true.');
    }
  },
};
