import { ofType } from '../../model/kinds.ts';
import { definitionOf } from '../../model/reading.ts';
import { rejection, type FleansRule } from './profile.ts';

const readsReferences = ofType('startEvent', 'intermediateCatchEvent', 'intermediateThrowEvent', 'boundaryEvent');

export const eventReference: FleansRule = {
  code: 'fleans.event-reference',
  *check({ elements }) {
    for (const event of elements.filter(readsReferences)) {
      for (const kind of ['message', 'signal']) {
        const definition = definitionOf(event, kind);
        if (definition && definition.get(`${kind}Ref`) === undefined)
          yield rejection(event, `It names no ${kind}.`, `Update it with the ${kind}'s name as "ref".`);
      }
    }
  },
};
