import { ALL_TENANTS } from '@bpms/kernel';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { createSchema } from './schema.ts';
import { tableWriter } from './table-writer.ts';
import { viewQueries } from './view-queries.ts';

const table = {
  name: 'letters',
  fields: { number: 'number', day: 'number', due: 'number', type: 'string' },
  indexes: [['number'], ['day', 'number'], ['due']],
  facets: ['type'],
  bounds: ['day', 'due'],
  searchable: true,
};
const TENANTS = { acme: 1, globex: 11 };
const TYPES = ['a', 'A', 'a b', 'é', 'É', '', 'a=b', '"', null];

// A word that all have is too common to be looked up. Some are numbered out of their day's order, or not at all.
const rows = Array.from({ length: 9000 }, (_, n) => ({
  id: `${10_000 + n}`,
  tenant: n % 13 ? 'acme' : 'globex',
  number: n % 4001 ? n >> 1 : null,
  day: n % 47 ? Math.floor(n / 100) : n % 90,
  due: n % 5 ? (n * 7) % 89 : null,
  type: TYPES[n % TYPES.length],
  words: ['all', `seventh${n % 7}`],
}));
const db = new Database(':memory:');
createSchema(db, [table]);
db.exec("INSERT INTO tenants VALUES (1, 'acme'), (11, 'globex')");
const writer = tableWriter(db, table);
db.transaction(() => {
  for (const { tenant, words, ...row } of rows) writer.set(TENANTS[tenant], row.id, '1', row, words);
})();
afterAll(() => db.close());

const range = fc.record({ gte: fc.nat(95), lt: fc.nat(95) }, { requiredKeys: ['gte'] });
const query = fc.record({
  tenant: fc.constantFrom('acme', 'acme', 'globex', ALL_TENANTS),
  where: fc.oneof(
    fc.record({ day: range }),
    fc.record({ day: range, due: range, type: fc.constantFrom(...TYPES) }, { requiredKeys: [] }),
  ),
  words: fc.subarray(['all', 'seventh3']),
  sort: fc.constantFrom('number', 'number', 'due'),
  descending: fc.boolean(),
});

const meets = (value, wanted) =>
  wanted?.gte === undefined ? value === wanted : value !== null && value >= wanted.gte && value < (wanted.lt ?? 100);
const plainly = ({ tenant, where, words, sort, descending }) =>
  rows
    .filter((row) => tenant === ALL_TENANTS || row.tenant === tenant)
    .filter((row) => Object.entries(where).every(([field, wanted]) => meets(row[field], wanted)))
    .filter((row) => words.every((word) => row.words.includes(word)))
    .sort((a, b) => ((a[sort] ?? -1) - (b[sort] ?? -1) || a.id - b.id) * (descending ? -1 : 1));

it('gives the counts and pages of a plain filter, whichever way it takes', () => {
  const { count, find } = viewQueries(db);
  const check = fc.property(query, fc.nat(), (query, place) => {
    const expected = plainly(query);
    const from = place % (expected.length + 1);
    const last = expected[from - 1];
    const ids = (page) => page.map(({ id }) => id);
    const page = (after) => ids(JSON.parse(find(table, { ...query, after, limit: 20 })));
    expect([count(table, query), page(), page(last && [last[query.sort], last.id])]).toEqual([
      expected.length,
      ids(expected.slice(0, 20)),
      ids(expected.slice(from, from + 20)),
    ]);
  });
  fc.assert(check, { seed: 1, numRuns: 400 });
});
