import { isConnection, isEvent } from '../../model/kinds.ts';
import { cite, fault, type StructureRule } from '../rule.ts';

/** Each attribute that must name an element, with the way to change it. */
const REFERENCES = new Map([
  ['sourceRef', 'its "from"'],
  ['targetRef', 'its "to"'],
  ['attachedToRef', 'its "attachedTo"'],
  ['default', 'one of its flows with "default": true'],
  ['processRef', 'it by adding an element with this pool as "parent"'],
  ...['messageRef', 'signalRef', 'errorRef', 'escalationRef', 'activityRef'].map(
    (name) => [name, 'its "ref"'] as const,
  ),
]);

export const brokenReference: StructureRule = {
  code: 'structure.broken-reference',
  *check({ diagram, elements }) {
    for (const element of elements) {
      for (const { uri, local, value } of element.attributes) {
        // A prefixed name may point into an imported file.
        if (uri || !REFERENCES.has(local) || !value || diagram.resolve(value) || value.includes(':')) continue;
        const owner = isEvent(element.parent) ? element.parent! : element;
        yield fault(
          owner,
          `Its ${local} ${cite(value)} is not in the diagram.`,
          `Update ${REFERENCES.get(local)}, or remove the element.`,
        );
      }
      if (isConnection(element) && !(element.get('sourceRef') && element.get('targetRef'))) {
        yield fault(element, 'It lacks a source or a target.', 'Update its "from" and "to", or remove it.');
      }
    }
  },
};
