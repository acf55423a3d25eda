import { valueOf } from '../http.ts';
import { inlineSchema } from './inline.ts';
import { plainText } from './plain-text.ts';
import { publishInput } from './publish.ts';
import { compileValidator } from './validate.ts';

const inlined = (schema) => inlineSchema(schema, schema);

it('publishes a plain object with no references, combinators at its root or unportable names', () => {
  const { schema, upstreamNames } = publishInput(
    inlined({
      $schema: 'http://json-schema.org/draft-07/schema#',
      $defs: { tree: { type: 'object', properties: { children: { type: 'array', items: { $ref: '#/$defs/tree' } } } } },
      allOf: [{ properties: { 'page[size]': { const: 5, audit: 'keep' } }, required: ['page[size]'] }],
      oneOf: [{ properties: { tree: { $ref: '#/$defs/tree' } } }, { properties: { tags: { type: 'array' } } }],
    }),
  );
  expect(schema).toEqual({
    type: 'object',
    properties: {
      page_size_: { enum: [5] },
      tree: { type: 'object', properties: { children: { type: 'array', items: { type: 'object' } } } },
      tags: { type: 'array', items: {} },
    },
    required: ['page_size_'],
  });
  expect(upstreamNames.get('page_size_')).toBe('page[size]');
});

it('names an unportable field within an argument in words', () => {
  const tags = { properties: { 'x-y': {}, z: {} }, required: ['x-y'], additionalProperties: false };
  expect(publishInput(inlined({ properties: { tags } })).schema.properties).toEqual({
    tags: { type: 'object', description: 'Also has ["x-y"].', properties: { z: {} }, additionalProperties: true },
  });
});

it('keeps a schema small whose references multiply at each level', () => {
  const level = (next) => ({
    properties: Object.fromEntries([...'abcdefgh'].map((key) => [key, { $ref: `#/$defs/${next}` }])),
  });
  const $defs = [...Array.from({ length: 30 }, (_, index) => level(index + 1)), {}];
  const schema = inlined({ $defs, $ref: '#/$defs/0' });
  expect(JSON.stringify(schema).length).toBeLessThan(128_000);
  expect(JSON.stringify(publishInput(schema).schema).length).toBeLessThan(8000);
});

it("validates by OpenAPI 3.0's own keywords, and by patterns that would stall a backtracking engine", async () => {
  const validate = await compileValidator(
    inlined({
      type: 'object',
      required: ['id'],
      properties: {
        id: { type: 'string', readOnly: true },
        count: { type: 'integer', nullable: true, minimum: 0, exclusiveMinimum: true },
        code: { type: 'string', pattern: '^(a+)+$' },
        digits: { type: 'string', pattern: '^\\d+$' },
      },
    }),
  );
  validate({ count: null, code: 'aaa', digits: '12' });
  expect(() => validate({ count: 0 })).toThrow('count: must be > 0');
  expect(() => validate({ code: `${'a'.repeat(100)}!` })).toThrow('code: must match pattern');
});

it('drops from a description what its reviewer could not see', () => {
  expect(plainText('Pays.\u200B\u{E0041}\u202E\n\n  Now.', 100)).toBe('Pays. Now.');
});

it('leaves JSON as text rather than round an id', () => {
  expect([valueOf('{"id":9007199254740993}'), valueOf('{"id":"9007199254740993"}')]).toEqual([
    '{"id":9007199254740993}',
    { id: '9007199254740993' },
  ]);
});
