import fc from 'fast-check';
import { hasMoreValuesThan } from './json-body.ts';

/** An empty list or object counts as holding one value. */
const inside = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum, item) => sum + 1 + inside(item), 0) || 1
    : 0;

it('counts the values of any JSON, and none of the signs in its texts', () => {
  const stringUnit = fc.constantFrom('"', '\\', ',', '[', '{', 'é');
  const property = fc.property(fc.jsonValue({ stringUnit }), fc.nat(2), (value, indent) => {
    const json = Buffer.from(JSON.stringify([value], null, indent));
    const count = inside([value]);
    expect([hasMoreValuesThan(count - 1, json), hasMoreValuesThan(count, json)]).toEqual([true, false]);
  });
  fc.assert(property, { seed: 12, numRuns: 1000 });
});
