import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createIndexWriter } from '../indexing/index-writer.ts';
import { openIndexFile, type IndexFile } from './index-file.ts';
import { rank, type Search } from './rank.ts';
import { packVector } from './vectors.ts';

const folder = mkdtempSync(join(tmpdir(), 'rank-'));
afterAll(() => rmSync(folder, { recursive: true }));

function indexOf(
  texts: Record<string, string>,
  { previous, vectors = [] }: { previous?: IndexFile; vectors?: number[][] } = {},
) {
  const file = join(folder, randomUUID());
  const writer = createIndexWriter(file, previous);
  for (const [path, content] of Object.entries(texts)) {
    const chunks = [{ line: 1, symbol: /^class (\w+)/.exec(content)?.[1] ?? null, title: '', content }];
    if (!writer.keep(path, content))
      writer.add(path, content, { kind: path.endsWith('.md') ? 'doc' : 'code', title: '', chunks });
  }
  vectors.forEach((vector, id) => writer.addVector(id, '', packVector(Float32Array.from(vector))));
  writer.finish();
  return openIndexFile(file)!;
}

const hits = (indexes: IndexFile[], text: string, more?: Partial<Search>) =>
  rank(
    indexes.map((index) => ({ index, comparable: true })),
    { text, limit: 10, ...more },
  ).map(({ path, score }) => ({ path, score }));
const paths = (...args: Parameters<typeof hits>) => hits(...args).map(({ path }) => path);

it.each([
  ['retried payment', 'Retrying the payments'],
  ['http client', 'new HTTPClient()'],
  ['max attempts', 'MAX_ATTEMPTS = 3'],
  ['payservice', 'class PayService'],
  ['PayService', 'the pay service'],
  ['GEBUHR', 'Gebühr'],
  ['支払', `${'あ'.repeat(200)}支払いの処理`],
  ['how to', 'How to begin'],
])('finds "%s"', (query, content) => {
  expect(paths([indexOf({ x: 'something else', y: content })], query)).toEqual(['y']);
});

it('ranks an exact identifier above its words, and words together above words apart', () => {
  const filler = 'one two three four five six seven eight nine';
  const index = indexOf({ x: `retry ${filler} policy`, y: `retry policy ${filler}`, z: `retryPolicy ${filler}` });
  expect(paths([index], 'retryPolicy')).toEqual(['z', 'y', 'x']);
});

it('ranks the declaration of a name above its uses', () => {
  const index = indexOf({
    use: 'run(JobExecutor jobExecutor)',
    declaration: `class JobExecutor ${'field '.repeat(200)}`,
  });
  expect(paths([index], 'where is JobExecutor')).toEqual(['declaration', 'use']);
});

it.each(['"ledger', 'NOT ledger', 'title:ledger*', "ledger'); DROP TABLE terms; --", '-ledger (', 'ledger\0'])(
  'takes %j as plain words',
  (query) => expect(paths([indexOf({ x: 'ledger', y: 'other' })], query)).toEqual(['x']),
);

it('finds nothing for a query without words or in an empty index', () => {
  expect([hits([indexOf({ x: 'ledger' })], '*'), hits([indexOf({})], 'ledger')]).toEqual([[], []]);
});

it('filters by kind before it takes the best', () => {
  const code = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`${n}.js`, 'ledger ledger']));
  expect(hits([indexOf({ ...code, 'a.md': 'a long note on the ledger' })], 'ledger', { kinds: ['doc'] })).toEqual([
    { path: 'a.md', score: 1 },
  ]);
});

it('scores several repositories as one collection', () => {
  const [first, second] = [{ x: 'fee fee ledger', y: 'fee' }, { z: 'ledger of the bank' }];
  expect(hits([indexOf(first), indexOf(second)], 'fee ledger')).toEqual(
    hits([indexOf({ ...first, ...second })], 'fee ledger'),
  );
});

it('ranks an index made from its predecessor like one made afresh', () => {
  const previous = indexOf({ gone: 'fee', changed: 'ledger ledger', same: 'fee and ledger' });
  const texts = { added: 'ledger', changed: 'fee only', same: 'fee and ledger' };
  expect(hits([indexOf(texts, { previous })], 'fee ledger')).toEqual(hits([indexOf(texts)], 'fee ledger'));
});

it('fuses words and meaning, and ignores vectors of another size', () => {
  const vectors = [
    [0, 1, 0, 0, 0],
    [1, 0, 0, 0, 1],
    [9, 0, 0, 0, 9],
    [0, 0, 1, 0, 0],
  ];
  const index = indexOf({ words: 'car', meaning: 'automobile', both: 'car', neither: 'soup' }, { vectors });
  expect(hits([index], 'car', { vector: Float32Array.of(1, 0, 0, 0, 1) })).toEqual([
    { path: 'both', score: 1 },
    { path: 'words', score: 0.5 },
    { path: 'meaning', score: 0.5 },
  ]);
  expect(paths([index], 'car', { vector: Float32Array.of(1, 0) })).toEqual(['words', 'both']);
});

it('does not open a damaged index', () => {
  writeFileSync(join(folder, 'damaged'), 'not a database '.repeat(100));
  expect(openIndexFile(join(folder, 'damaged'))).toBeUndefined();
});
