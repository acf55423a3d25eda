import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { requirePackWithin } from './pack-size.ts';
import { treeEntries } from './tree.ts';

const SEEDED = { seed: 12, numRuns: 300 };
const TYPES = { '40000': 'folder', '100644': 'file', '100755': 'file', '120000': undefined, '160000': undefined };

it('reads any tree, whatever its names and ids hold', () => {
  const entry = fc.record({
    mode: fc.constantFrom(...Object.keys(TYPES)),
    name: fc.string({ unit: fc.constantFrom('a', ' ', '.', '/', '\\', '\n', '😀'), minLength: 1 }),
    id: fc.uint8Array({ minLength: 20, maxLength: 20, max: 40 }).map((bytes) => Buffer.from(bytes)),
  });
  const property = fc.property(fc.array(entry), (entries) => {
    const tree = Buffer.concat(entries.flatMap(({ mode, name, id }) => [Buffer.from(`${mode} ${name}\0`), id]));
    expect([...treeEntries(tree)]).toEqual(
      entries.map(({ mode, name, id }) => ({ name, oid: id.toString('hex'), type: TYPES[mode] })),
    );
  });
  fc.assert(property, SEEDED);
});

const number = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))];

function packed(type: number, content: Buffer, base: number[] = []) {
  const [low, high] = [content.length % 16, Math.floor(content.length / 16)];
  const header = high > 0 ? [128 + type * 16 + low, ...number(high)] : [type * 16 + low];
  return Buffer.concat([Buffer.from([...header, ...base]), deflateSync(content)]);
}

it('counts what any pack unpacks to, to the byte, the results of its deltas included', () => {
  const blob = fc.nat(5000).map((size) => ({ size, bytes: packed(3, Buffer.alloc(size)) }));
  const delta = fc.tuple(fc.nat(2 ** 40), fc.boolean()).map(([result, byOffset]) => {
    const content = Buffer.from([...number(300), ...number(result)]);
    const bytes = byOffset ? packed(6, content, [129, 5]) : packed(7, content, Array(20).fill(200));
    return { size: content.length + result, bytes };
  });
  const property = fc.property(fc.array(fc.oneof(blob, delta), { minLength: 1 }), (objects) => {
    const header = Buffer.from([...Buffer.from('PACK'), 0, 0, 0, 2, 0, 0, 0, objects.length]);
    const pack = Buffer.concat([header, ...objects.map(({ bytes }) => bytes), Buffer.alloc(20)]);
    const total = objects.reduce((sum, { size }) => sum + size, 0);
    requirePackWithin(pack, total);
    expect(() => requirePackWithin(pack, total - 1)).toThrow('over the limit');
  });
  fc.assert(property, SEEDED);
});
