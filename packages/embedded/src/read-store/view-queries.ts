import type { AnyTable, Filter, Query, Scalar } from '@bpms/kernel';
import type Database from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Connection } from '../sqlite.ts';
import { allOf, clause, type Clause } from './conditions.ts';
import { columnOf, rowsOf } from './schema.ts';
import { sources, type ReadColumn, type Source } from './sources.ts';

/** How many rows a hopeful way to a page may visit before the sure one is taken. */
const HOPEFUL_ROWS = 30_000;
const OUT_OF_PATIENCE = new Error('The walk visited too many rows.');

export interface ViewQueries {
  /** The rows as one JSON array. */
  find(table: AnyTable, query: Query): string;
  count(table: AnyTable, filter: Filter): number;
  countBy(table: AnyTable, filter: Filter, fields: readonly string[], limit: number): Group[];
  /** The ids of all the rows that match. */
  ids(table: AnyTable, filter: Filter): string[];
}

export interface Group {
  key: Scalar[];
  count: number;
}

/** The stretches of an index that follow the cursor, in order. Each is one range, which an `OR` would not be. */
function stretches(column: string, { after, descending }: Query): Clause[] {
  if (!after) return [clause('TRUE')];
  const [value, id] = after;
  const past = descending ? '<' : '>';
  if (column === 'id') return [clause(`id ${past} ?`, id)];
  if (value === null) {
    const nulls = clause(`${column} IS NULL AND id ${past} ?`, id);
    return descending ? [nulls] : [nulls, clause(`${column} IS NOT NULL`)];
  }
  const values = [clause(`${column} = ? AND id ${past} ?`, value, id), clause(`${column} ${past} ?`, value)];
  return descending ? [...values, clause(`${column} IS NULL`)] : values;
}

export function viewQueries(db: Connection): ViewQueries {
  const statements = new LRUCache<string, Database.Statement>({ max: 200, memoMethod: (sql) => db.prepare(sql) });
  const column: ReadColumn = (sql, params) => statements.memo(sql).pluck().all(params) as never;
  const { whole, paged, counted } = sources(column);
  let patience = 0;
  db.function('patient', (_row: unknown) => {
    if (--patience < 0) throw OUT_OF_PATIENCE;
    return 1;
  });

  function page(table: AnyTable, query: Query, { from, where }: Source): string {
    const sort = columnOf(table, query.sort ?? 'id');
    const order = [...new Set([sort, 'id'])].map((name) => (query.descending ? `${name} DESC` : name)).join(', ');
    const tenantName = `(SELECT name FROM tenants WHERE tenants.tenant = ${rowsOf(table)}.tenant)`;
    const json = typeof query.tenant === 'string' ? 'json' : `json_set(json, '$.tenant', ${tenantName})`;
    let rows: string[] = [];
    for (const stretch of stretches(sort, query)) {
      if (rows.length >= query.limit) break;
      // Where the filter bounds the sort field too, SQLite seeks by the bound that comes first: the cursor's.
      const [before, after] = from === rowsOf(table) ? [stretch, where] : [where, stretch];
      const { sql, params } = allOf([before, after]);
      const select = `SELECT ${json} FROM ${from} WHERE ${sql} ORDER BY ${order} LIMIT CAST(? AS INTEGER)`;
      rows = rows.concat(column<string>(select, [...params, query.limit - rows.length]));
    }
    return `[${rows.join(',')}]`;
  }

  function find(table: AnyTable, query: Query): string {
    const { hopeful, ...sure } = paged(table, query);
    try {
      patience = HOPEFUL_ROWS;
      if (hopeful) return page(table, query, { ...hopeful, where: allOf([clause('patient(row)'), hopeful.where]) });
    } catch (error) {
      if (error !== OUT_OF_PATIENCE) throw error;
    }
    return page(table, query, sure);
  }

  return {
    find: db.transaction(find),

    count(table, filter) {
      const { from, where, count } = counted(table, filter);
      return column<number>(`SELECT ${count} FROM ${from} WHERE ${where.sql}`, where.params)[0] ?? 0;
    },

    countBy(table, filter, fields, limit) {
      const { from, where, count } = counted(table, filter, fields);
      const key = fields.map((field) => columnOf(table, field)).join(', ') || 'NULL';
      const sql = `SELECT ${count}, ${key} FROM ${from} WHERE ${where.sql} GROUP BY ${key} ORDER BY ${key} LIMIT ?`;
      const groups = statements.memo(sql).raw().all(where.params, limit) as [number, ...Scalar[]][];
      return groups.map(([count, ...values]) => ({
        key: fields.map((field, index) => {
          const value = values[index] ?? null;
          return table.fields[field] === 'boolean' && value !== null ? value === 1 : value;
        }),
        count,
      }));
    },

    ids(table, filter) {
      const { from, where } = whole(table, filter);
      return column(`SELECT id FROM ${from} WHERE ${where.sql}`, where.params);
    },
  };
}
