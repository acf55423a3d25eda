import { isActivity, typeOf } from '../../model/kinds.ts';
import { engineAttribute, multiInstanceOf } from '../../model/reading.ts';
import { fault } from '../rule.ts';
import { rejection, type FleansRule } from './profile.ts';

export const loop: FleansRule = {
  code: 'fleans.loop',
  *check({ elements }) {
    for (const activity of elements.filter(isActivity)) {
      if (activity.child('standardLoopCharacteristics'))
        yield fault(
          activity,
          'Fleans ignores a standard loop and runs the activity once.',
          'Update it with "loop": "none", and loop back from an exclusiveGateway.',
        );
      const loop = multiInstanceOf(activity);
      if (!loop) continue;
      const count = loop.child('loopCardinality')?.text.trim() ?? '';
      if (typeOf(activity) === 'transaction')
        yield rejection(
          activity,
          'A transaction cannot be multi-instance.',
          'Update it with "loop": "none", or with "type": "subProcess".',
        );
      else if (/^[+-]?\d+$/.test(count) ? Number(count) < 0 : !engineAttribute(loop, 'collection')) {
        yield rejection(
          activity,
          'Its multi-instance loop has neither a count of zero or more nor a collection.',
          'Update it with a whole number as "cardinality" or a variable name as "collection".',
        );
      }
    }
  },
};
