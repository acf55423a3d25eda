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
function plansOf(query) {
  executed.length = 0;
  find(query);
  return executed
    .filter((sql) => sql.startsWith('SELECT json'))
    .flatMap((sql) => db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all())
    .filter(({ detail }) => /rows:calls|TEMP B-TREE/.test(detail))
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
