import { typeOf } from '../../model/kinds.ts';
import { fault } from '../rule.ts';
import type { FleansRule } from './profile.ts';

const REPLACEMENTS = new Map([
  ['sendTask', 'a serviceTask with a plugin'],
  ['receiveTask', 'an intermediateCatchEvent for a message'],
  ['manualTask', 'a userTask'],
  ['businessRuleTask', 'a scriptTask or serviceTask'],
  ['adHocSubProcess', 'a subProcess'],
]);

export const unsupportedActivity: FleansRule = {
  code: 'fleans.unsupported-activity',
  *check({ elements }) {
    for (const activity of elements) {
      const replacement = REPLACEMENTS.get(typeOf(activity));
      if (replacement)
        yield fault(
          activity,
          `Fleans drops a ${activity.local} and its flows without a word.`,
          `Use ${replacement} instead.`,
        );
    }
  },
};
