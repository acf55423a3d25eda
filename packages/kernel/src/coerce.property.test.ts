import fc from 'fast-check';
import { z } from 'zod';
import { coerceInput } from './coerce.ts';
import { publishedSchema } from './json-schema.ts';
import { decodeCursor, encodeCursor } from './paging.ts';
import { isProblem } from './problem.ts';

const SEEDED = { seed: 12, numRuns: 1000 };
const shape = { text: z.string(), count: z.number(), flag: z.boolean(), list: z.array(z.string()) };
const schema = publishedSchema(z.object({ ...shape, inner: z.object(shape) }).partial(), 'input');
const text = fc.oneof(fc.string(), fc.json({ maxDepth: 1 }));
const fields = { text, count: fc.integer().map((count) => count / 8), flag: fc.boolean(), list: fc.array(text) };
const input = fc.record({ ...fields, inner: fc.record(fields, { noNullPrototype: true }) }, { requiredKeys: [] });

it('leaves a valid input as it is, and restores one whose values all came as text', () => {
  const property = fc.property(input, (valid) => {
    const asText = Object.entries(valid).map(([key, value]) => [key, key === 'text' ? value : JSON.stringify(value)]);
    expect([coerceInput(schema, valid), coerceInput(schema, Object.fromEntries(asText))]).toEqual([valid, valid]);
  });
  fc.assert(property, SEEDED);
});

it('converts any JSON once and for all', () => {
  const key = fc.constantFrom(...Object.keys(shape), 'inner', '__proto__', 'constructor');
  const property = fc.property(fc.dictionary(key, fc.oneof(fc.jsonValue(), text)), (given) => {
    const once = coerceInput(schema, given);
    expect(JSON.stringify(coerceInput(schema, once))).toBe(JSON.stringify(once));
  });
  fc.assert(property, SEEDED);
});

it('reads back any cursor, and refuses other text as invalid input', () => {
  const place = z.tuple([z.string(), z.number()]);
  const property = fc.property(fc.string({ unit: 'binary' }), fc.integer(), (name, count) => {
    expect(decodeCursor(place, encodeCursor([name, count]))).toEqual([name, count]);
    try {
      decodeCursor(place, name);
    } catch (error) {
      return isProblem(error, 'core.validation-failed');
    }
    return false;
  });
  fc.assert(property, SEEDED);
});
