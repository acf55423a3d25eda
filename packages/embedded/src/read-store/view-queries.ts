import type { AnyTable, Filter, Query, Scalar, Where } from '@bpms/kernel';
import type Database from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Connection } from '../sqlite.ts';
import { allOf, clause, conditionsOf, hasTerm, within, type Clause } from './conditions.ts';
import { columnOf, hasTerms, rowsOf, termsOf } from './schema.ts';
import { tallyFor } from './tallies.ts';
import { facetTerms, matchAll } from './terms.ts';

/** Up to this many matches are fetched and sorted. More are found sooner by walking the rows in the order asked for. */
const FEW_MATCHES = 8000;
const PROBED_ROWS = 20_000;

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

/** Where a query reads and what it keeps. */
interface Source {
  from: string;
  where: Clause;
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
  const column = <T>(sql: string, params: unknown[]): T[] => statements.memo(sql).pluck().all(params) as T[];

  const tenantsOf = ({ tenant }: Filter): number[] =>
    typeof tenant === 'string'
      ? column('SELECT tenant FROM tenants WHERE name = ?', [tenant])
      : column('SELECT tenant FROM tenants', []);

  function countMatches(table: AnyTable, match: string, limit = -1): number {
    const matches = `SELECT 1 FROM ${termsOf(table)} WHERE ${termsOf(table)} MATCH ? LIMIT ${limit}`;
    return column<number>(`SELECT count(*) FROM (${matches})`, [match])[0] ?? 0;
  }

  /**
   * The fields that the filter fixes, each with an index of its own, but for the one that leaves the fewest rows.
   * The planner cannot tell a rare value from a common one, so this counts a bounded stretch of each index.
   */
  function commonFields(table: AnyTable, where: Where, ofTenants: Clause): string[] {
    const isFixed = (field = ''): boolean => !['undefined', 'object'].includes(typeof where[field]);
    const usable = table.indexes.filter(([first]) => isFixed(first));
    const fields = [...new Set(usable.flatMap((index) => index.slice(0, 1)))];
    if (fields.length < 2 || usable.some(([, second]) => isFixed(second))) return [];
    const sizes = fields.map((field) => {
      const { sql, params } = allOf([ofTenants, clause(`${columnOf(table, field)} = ?`, where[field] as Scalar)]);
      const stretch = `SELECT 1 FROM ${rowsOf(table)} WHERE ${sql} LIMIT ${PROBED_ROWS}`;
      return column<number>(`SELECT count(*) FROM (${stretch})`, params)[0] ?? 0;
    });
    return fields.filter((_, index) => sizes[index] !== Math.min(...sizes));
  }

  function plan(table: AnyTable, filter: Filter): { paged(): Source; whole(): Source; matchOnly?: string } {
    const tenants = tenantsOf(filter);
    // Naming every tenant lets a query over all of them use indexes that start with the tenant.
    const ofTenants = within('tenant', tenants);
    const { terms, clauses } = conditionsOf(table, filter, commonFields(table, filter.where ?? {}, ofTenants));
    const rest = [ofTenants, ...clauses];
    const walk = { from: rowsOf(table), where: allOf([...rest, ...terms.map(hasTerm)]) };
    if (terms.length === 0 || tenants.length === 0 || !hasTerms(table)) return { paged: () => walk, whole: () => walk };

    const facets = facetTerms(table, filter.where);
    const match = matchAll(tenants, [...terms, ...facets]);
    const matches = `(SELECT rowid AS hit FROM ${termsOf(table)} WHERE ${termsOf(table)} MATCH ?)`;
    const lookUp = {
      from: `${matches} CROSS JOIN ${rowsOf(table)} ON row = hit`,
      where: { sql: allOf(rest).sql, params: [match, ...allOf(rest).params] },
    };
    return {
      paged: () => (countMatches(table, match, FEW_MATCHES) < FEW_MATCHES ? lookUp : walk),
      whole: () => lookUp,
      matchOnly: clauses.length === facets.length ? match : undefined,
    };
  }

  /** Where the filter's rows are counted, and the expression that counts them. */
  function counting(
    table: AnyTable,
    filter: Filter,
    grouping?: readonly string[],
  ): Source & { count: string; matchOnly?: string } {
    const tally = tallyFor(table, filter, grouping);
    if (!tally) {
      const { whole, matchOnly } = plan(table, filter);
      return { ...whole(), count: 'count(*)', matchOnly };
    }
    const where = allOf([within('tenant', tenantsOf(filter)), ...conditionsOf(table, filter, []).clauses]);
    return { from: tally, where, count: 'sum(rows)' };
  }

  function find(table: AnyTable, query: Query): string {
    const { from, where } = plan(table, query).paged();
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
      const page = `SELECT ${json} FROM ${from} WHERE ${sql} ORDER BY ${order} LIMIT CAST(? AS INTEGER)`;
      rows = rows.concat(column<string>(page, [...params, query.limit - rows.length]));
    }
    return `[${rows.join(',')}]`;
  }

  return {
    find: db.transaction(find),

    count(table, filter) {
      const { from, where, count, matchOnly } = counting(table, filter);
      if (matchOnly) return countMatches(table, matchOnly);
      return column<number>(`SELECT ${count} FROM ${from} WHERE ${where.sql}`, where.params)[0] ?? 0;
    },

    countBy(table, filter, fields, limit) {
      const { from, where, count } = counting(table, filter, fields);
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
      const { from, where } = plan(table, filter).whole();
      return column(`SELECT id FROM ${from} WHERE ${where.sql}`, where.params);
    },
  };
}
