import { isActivity, isBoundary } from '../../model/kinds.ts';
import { fault, type StructureRule } from '../rule.ts';

export const boundaryHost: StructureRule = {
  code: 'structure.boundary-host',
  *check({ diagram, elements }) {
    for (const event of elements.filter(isBoundary)) {
      const host = diagram.follow(event, 'attachedToRef');
      if (host ? !isActivity(host) || host.parent !== event.parent : !event.get('attachedToRef')) {
        yield fault(event, 'It is not attached to an activity at its own level.', 'Update its "attachedTo".');
      }
    }
  },
};
