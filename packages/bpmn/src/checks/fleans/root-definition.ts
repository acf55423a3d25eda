import { typeOf } from '../../model/kinds.ts';
import { rejection, type FleansRule } from './profile.ts';

const REQUIRED = new Map([
  ['message', 'name'],
  ['signal', 'name'],
  ['escalation', 'escalationCode'],
]);

export const rootDefinition: FleansRule = {
  code: 'fleans.root-definition',
  *check({ roots }) {
    for (const root of roots) {
      const attribute = REQUIRED.get(typeOf(root));
      if (attribute && root.get(attribute) === undefined)
        yield rejection(
          root,
          `This ${root.local} has no ${attribute}.`,
          'Update it with a "ref", or remove it if nothing uses it.',
        );
    }
  },
};
