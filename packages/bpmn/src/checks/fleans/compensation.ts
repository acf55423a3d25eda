import { isBoundary, ofType } from '../../model/kinds.ts';
import { compensationHandler, definitionOf } from '../../model/reading.ts';
import type { XmlElement } from '../../xml/element.ts';
import { cite } from '../rule.ts';
import { rejection, type FleansRule } from './profile.ts';

const throws = ofType('intermediateThrowEvent', 'endEvent');

export const compensation: FleansRule = {
  code: 'fleans.compensation',
  *check({ diagram, elements }) {
    const catches = (event: XmlElement): boolean =>
      isBoundary(event) && definitionOf(event, 'compensate') !== undefined;
    const catchers = (activity: XmlElement | undefined): XmlElement[] =>
      activity ? diagram.boundaries(activity).filter(catches) : [];
    const boundaries = elements.filter(catches);
    for (const event of boundaries) {
      if (event.get('cancelActivity')?.toLowerCase() !== 'false')
        yield rejection(
          event,
          'A compensation boundary must say cancelActivity="false".',
          'Update it with "interrupting": false.',
        );
      if (catchers(diagram.follow(event, 'attachedToRef')).indexOf(event) > 0)
        yield rejection(event, 'Its activity has a compensation boundary already.', 'Remove it.');
      const handler = compensationHandler(diagram, event);
      if (!handler)
        yield rejection(
          event,
          'It has no handler.',
          'Add the activity that undoes the work, with this event as "after".',
        );
      else if (diagram.incoming(handler).length > 0 || catchers(handler).length > 0) {
        yield rejection(
          handler,
          'A compensation handler can have no incoming flow and no compensation boundary.',
          'Remove that flow or boundary event.',
        );
      }
    }
    const compensating = new Set(boundaries.map((event) => event.parent));
    for (const event of elements.filter(throws)) {
      const ref = definitionOf(event, 'compensate')?.get('activityRef');
      if (
        ref &&
        compensating.has(event.parent) &&
        !catchers(diagram.find(ref)).some(({ parent }) => parent === event.parent)
      ) {
        yield rejection(
          event,
          `${cite(ref)} has no compensation boundary at this level.`,
          'Add one to that activity, or clear "ref" to compensate everything.',
        );
      }
    }
  },
};
