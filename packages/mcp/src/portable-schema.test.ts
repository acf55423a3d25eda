import { portable } from './portable-schema.ts';

it('spells a list of types as anyOf at any depth, and leaves a field that is named "type" alone', () => {
  const items = { type: ['string', 'null'], maxLength: 5, description: 'A code.' };
  expect(portable({ type: 'object', properties: { type: { type: 'array', items } } } as object)).toEqual({
    type: 'object',
    properties: {
      type: {
        type: 'array',
        items: { description: 'A code.', anyOf: [{ type: 'string', maxLength: 5 }, { type: 'null' }] },
      },
    },
  });
});
