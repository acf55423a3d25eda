import { isNode, isSequenceFlow, ofType } from '../../model/kinds.ts';
import { rejection, type FleansRule } from './profile.ts';

const needsId = ofType('message', 'signal', 'escalation');

export const missingId: FleansRule = {
  code: 'fleans.missing-id',
  *check({ process, elements, roots }) {
    for (const element of [
      ...elements.filter((it) => it === process || isNode(it) || isSequenceFlow(it)),
      ...roots.filter(needsId),
    ]) {
      if (element.get('id') === undefined) yield rejection(element, 'It has no id.', 'Update it with a "newId".');
    }
  },
};
