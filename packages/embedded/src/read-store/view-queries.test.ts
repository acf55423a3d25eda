import { ALL_TENANTS } from '@bpms/kernel';
import Database from 'better-sqlite3';
import { createSchema } from './schema.ts';
import { tableWriter } from './table-writer.ts';
import { viewQueries } from './view-queries.ts';

const table = {
  name: 'calls',
  fields: { time: 'number', actor: 'string', outcome: 'string', targets: 'strings' },
  indexes: [['time'], ['actor', 'time'], ['outcome', 'time'], ['targets']],
};
const executed = [];
const db = new Database(':memory:', { verbose: (sql) => executed.push(sql) });
createSchema(db, [table]);
db.exec("INSERT INTO tenants VALUES (1, 'acme'), (2, 'globex')");
const writer = tableWriter(db, table);
for (let time = 0; time < 9000; time++) {
  const fields = {
    time,
    actor: `user${time % 900}`,
    outcome: time === 7 ? 'refused' : 'ok',
    targets: ['all', `t${time}`],
  };
  writer.set(1, `call${time}`, '1', fields);
}
afterAll(() => db.close());

const find = (query) => JSON.parse(viewQueries(db).find(table, { tenant: 'acme', sort: 'time', limit: 50, ...query }));

/** How each statement of the query reaches the rows, and whether it sorts them. */
function plansOf(query, run = find) {
  executed.length = 0;
  run(query);
  return executed
    .filter((sql) => /^SELECT (json|count\(\*\) FROM \(SELECT rowid)/.test(sql))
    .flatMap((sql) => db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all())
    .filter(({ detail }) => /rows:|TEMP B-TREE/.test(detail))
    .map(({ detail }) => detail.replace(/SEARCH rows:calls USING (INDEX index:calls)?|f_/g, ''));
}

const sorts = 'USE TEMP B-TREE FOR ORDER BY';
const sameTime = '(time) (tenant=? AND time=? AND id>?)';

it.each([
  [{ after: [5, 'x'] }, [sameTime, '(time) (tenant=? AND time>?)']],
  [{ after: [null, 'x'] }, [sameTime, '(time) (tenant=? AND time>?)']],
  [
    { after: [5, 'x'], descending: true },
    ['(time) (tenant=? AND time=? AND id<?)', '(time) (tenant=? AND time<?)', '(time) (tenant=? AND time=?)'],
  ],
  [{ where: { actor: 'user1', outcome: 'ok' } }, ['(actor,time) (tenant=? AND actor=?)']],
  [{ where: { actor: 'user7', outcome: 'refused' } }, ['(outcome,time) (tenant=? AND outcome=?)']],
  [{ where: { actor: 'user1' }, sort: 'id' }, ['(actor,time) (tenant=? AND actor=?)', sorts]],
  [{ where: { actor: 'user1' }, tenant: ALL_TENANTS }, ['(actor,time) (tenant=? AND actor=?)', sorts]],
  [{ where: { targets: { has: 't5' } } }, ['INTEGER PRIMARY KEY (rowid=?)', sorts]],
  [{ where: { targets: { has: 'all' } } }, ['(time) (tenant=?)']],
])('answers %j from an index', (query, expected) => {
  expect(plansOf(query)).toEqual(expected);
});

it('gives the same rows whichever index it takes', () => {
  const times = (where) => find({ where, descending: true, limit: 2 }).map(({ time }) => time);
  expect(times({ targets: { has: 'all' } })).toEqual([8999, 8998]);
  expect(times({ actor: 'user7', outcome: 'refused' })).toEqual([7]);
  expect(times({ actor: 'user7', outcome: 'ok' })).toEqual([8107, 7207]);
});

it('names a field that the table does not declare', () => {
  expect(() => find({ where: { colour: 'red' } })).toThrow('calls declares no single-valued field colour.');
});

describe('with a range of another field than the sort', () => {
  const letters = {
    name: 'letters',
    fields: { number: 'number', day: 'number', due: 'number', state: 'string' },
    indexes: [['number'], ['day', 'number'], ['due']],
    facets: ['state'],
    bounds: ['day', 'due'],
    searchable: true,
  };
  // One is numbered long after its day, and one has no number.
  const rows = Array.from({ length: 33_000 }, (_, n) => ({
    id: `${100_000 + n}`,
    number: n === 32_950 ? null : n,
    day: n === 20_000 ? 2 : Math.floor(n / 100),
    due: n,
    state: n % 2 ? 'open' : 'closed',
  }));
  beforeAll(() => {
    createSchema(db, [letters]);
    const lettersWriter = tableWriter(db, letters);
    for (const row of rows) lettersWriter.set(1, row.id, '1', row, [`third${row.due % 3}`]);
  });
  const newest = { tenant: 'acme', sort: 'number', descending: true, limit: 3 };
  const numbers = (query) =>
    JSON.parse(viewQueries(db).find(letters, { ...newest, ...query })).map(({ number }) => number);
  const count = (filter) => viewQueries(db).count(letters, { tenant: 'acme', ...filter });
  const ways = (query, run) => plansOf(query, run).map((way) => way.replace(/.*(index|bounds):letters/, ''));

  it.each([
    [{ where: { day: { gte: 1, lte: 2 } } }, [20_000, 299, 298]],
    [{ where: { day: { gte: 1, lte: 2 } }, after: [101, '100101'] }, [100]],
    [{ where: { day: { gte: 1, lte: 2 } }, words: ['third0'] }, [297, 294, 291]],
    [{ where: { day: { gt: 328 } }, descending: false }, [null, 32_900, 32_901]],
    [{ where: { day: { gt: 999 } } }, []],
    [{ where: { due: { gte: 5 } } }, [32_999, 32_998, 32_997]],
    [{ where: { due: { lt: 5 } } }, [4, 3, 2]],
  ])('finds the page of %j', (query, expected) => {
    expect(numbers(query)).toEqual(expected);
  });

  it('walks in order where the rows must lie or come soon, and sorts the range only if they do not', () => {
    expect(ways({ where: { day: { lte: 1 } } }, numbers)).toEqual(['(number) (tenant=? AND number>? AND number<?)']);
    expect(ways({ where: { due: { gte: 5 } } }, numbers)).toEqual(['(number) (tenant=?)']);
    expect(ways({ where: { due: { gte: 0, lt: 5 } } }, numbers)).toEqual([
      '(number) (tenant=?)',
      '(due) (tenant=? AND due>? AND due<?)',
      sorts,
    ]);
  });

  it('counts the rows of a word, a facet and a range without visiting them', () => {
    const filter = { words: ['third0'], where: { state: 'open', due: { gte: 10, lt: 610 } } };
    expect(count(filter)).toBe(100);
    expect(ways(filter, count)).toEqual(['(day,due) (row=?)']);
  });
});
