import { cite, fault, type StructureRule } from '../rule.ts';

export const duplicateId: StructureRule = {
  code: 'structure.duplicate-id',
  *check({ diagram, elements }) {
    for (const element of elements) {
      const id = element.get('id');
      if (id && diagram.find(id) !== element)
        yield fault(element, `The id ${cite(id)} is used more than once.`, 'Update this element with a "newId".');
    }
  },
};
