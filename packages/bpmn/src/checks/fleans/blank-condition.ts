import { isEvent } from '../../model/kinds.ts';
import { definitionOf } from '../../model/reading.ts';
import { rejection, type FleansRule } from './profile.ts';

export const blankCondition: FleansRule = {
  code: 'fleans.blank-condition',
  *check({ elements }) {
    for (const event of elements.filter(isEvent)) {
      const definition = definitionOf(event, 'conditional');
      if (definition && !definition.child('condition')?.text.trim())
        yield rejection(event, 'This conditional event has no condition.', 'Update it with a "condition".');
    }
  },
};
