import { isSubProcess, ofType } from '../../model/kinds.ts';
import { definitionsOf, isEventSubProcess } from '../../model/reading.ts';
import { fault, type StructureRule } from '../rule.ts';

export const startTrigger: StructureRule = {
  code: 'structure.start-trigger',
  *check({ elements }) {
    for (const start of elements.filter(ofType('startEvent'))) {
      const triggered = definitionsOf(start).length > 0 || start.child('eventDefinitionRef') !== undefined;
      if (isEventSubProcess(start.parent!) && !triggered) {
        yield fault(start, 'The start of an event sub-process needs a trigger.', 'Update it with an "event".');
      } else if (isSubProcess(start.parent) && !isEventSubProcess(start.parent!) && triggered) {
        yield fault(
          start,
          'The start of an ordinary sub-process cannot have a trigger.',
          'Update it with "event": "none", or the sub-process with "triggeredByEvent".',
        );
      }
    }
  },
};
