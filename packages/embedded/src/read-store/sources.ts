import type { AnyTable, Filter, Query, Scalar, Where } from '@bpms/kernel';
import {
  allOf,
  clause,
  conditionsOf,
  fieldsOf,
  hasTerm,
  isRange,
  within,
  withoutFacets,
  type Clause,
} from './conditions.ts';
import { boundsOf, columnOf, hasTerms, indexOf, rowsOf, termsOf } from './schema.ts';
import { tallyFor } from './tallies.ts';
import { facetTerms, matchAll } from './terms.ts';

/** Up to this many matches are fetched and sorted. More are found sooner by walking the rows in the order asked for. */
const FEW_MATCHES = 8000;
const PROBED_ROWS = 20_000;
/** More than ten years of days. */
const SPANNED_VALUES = 4000;

/** Where a query reads and what it keeps. */
export interface Source {
  from: string;
  where: Clause;
}

/** The first column of a statement's rows. */
export type ReadColumn = <T>(sql: string, params: unknown[]) => T[];

/** Chooses the way to a filter's rows, where SQLite's planner cannot: it knows nothing of how the values are spread. */
export interface Sources {
  whole(table: AnyTable, filter: Filter): Source;
  /** `hopeful` is the quicker way if the rows come soon in the order asked for, and a long one if they do not. */
  paged(table: AnyTable, query: Query): Source & { hopeful?: Source };
  /** With the expression that counts the rows. */
  counted(table: AnyTable, filter: Filter, grouping?: readonly string[]): Source & { count: string };
}

export function sources(column: ReadColumn): Sources {
  const tenantsOf = ({ tenant }: Filter): number[] =>
    typeof tenant === 'string'
      ? column('SELECT tenant FROM tenants WHERE name = ?', [tenant])
      : column('SELECT tenant FROM tenants', []);
  // Naming every tenant lets a query over all of them use indexes that start with the tenant.
  const ofTenants = (filter: Filter): Clause => within('tenant', tenantsOf(filter));

  function countUpTo(limit: number, { from, where }: Source): number {
    const rows = `SELECT 1 FROM ${from} WHERE ${where.sql} LIMIT ${limit}`;
    return column<number>(`SELECT count(*) FROM (${rows})`, where.params)[0] ?? 0;
  }

  /** The rows that have the filter's terms and facets, if the term index can find them. */
  function matchesOf(table: AnyTable, filter: Filter): Source | undefined {
    const { terms } = conditionsOf(table, filter);
    const tenants = terms.length > 0 && hasTerms(table) ? tenantsOf(filter) : [];
    if (tenants.length === 0) return undefined;
    const match = matchAll(tenants, [...terms, ...facetTerms(table, filter.where)]);
    return { from: termsOf(table), where: clause(`${termsOf(table)} MATCH ?`, match) };
  }

  function lookUp(table: AnyTable, filter: Filter, matches: Source, rows = rowsOf(table)): Source {
    const { sql, params } = allOf(conditionsOf(table, withoutFacets(table, filter)).clauses);
    const from = `(SELECT rowid AS hit FROM ${matches.from} WHERE ${matches.where.sql}) CROSS JOIN ${rows} ON row = hit`;
    return { from, where: { sql, params: [...matches.where.params, ...params] } };
  }

  /** The fields that the filter fixes, each with an index of its own, but for the one that leaves the fewest rows. */
  function commonFields(table: AnyTable, where: Where, tenants: Clause): string[] {
    const isFixed = (field = ''): boolean => !['undefined', 'object'].includes(typeof where[field]);
    const usable = table.indexes.filter(([first]) => isFixed(first));
    const fields = [...new Set(usable.flatMap((index) => index.slice(0, 1)))];
    if (fields.length < 2 || usable.some(([, second]) => isFixed(second))) return [];
    const sizes = fields.map((field) => {
      const fixed = clause(`${columnOf(table, field)} = ?`, where[field] as Scalar);
      return countUpTo(PROBED_ROWS, { from: rowsOf(table), where: allOf([tenants, fixed]) });
    });
    return fields.filter((_, index) => sizes[index] !== Math.min(...sizes));
  }

  function walk(table: AnyTable, filter: Filter, unindexed: string[] = [], more: Clause[] = []): Source {
    const tenants = ofTenants(filter);
    const avoided = [...unindexed, ...commonFields(table, filter.where ?? {}, tenants)];
    const { terms, clauses } = conditionsOf(table, filter, avoided);
    return { from: rowsOf(table), where: allOf([tenants, ...more, ...clauses, ...terms.map(hasTerm)]) };
  }

  /**
   * The stretch of the sort field that holds the rows in a range of another field. With an index of the two, that takes
   * a few seeks for each value in the range.
   */
  function spanOf(table: AnyTable, { tenant, where = {} }: Filter, field: string, sort: string): Clause | undefined {
    const fields = [field, sort];
    if (!table.indexes.some((index) => index.join() === fields.join())) return undefined;
    const [ranged, sorted] = [columnOf(table, field), columnOf(table, sort)];
    const range = allOf(conditionsOf(table, { tenant, where: { [field]: where[field] } }).clauses);
    const rows = `FROM ${rowsOf(table)} INDEXED BY ${indexOf(table, fields)} WHERE tenant = (SELECT tenant FROM own)`;
    const [span = ''] = column<string>(
      `WITH own AS (SELECT tenant FROM tenants WHERE name = ?), ranged (value) AS (
         SELECT min(${ranged}) ${rows} AND ${range.sql} UNION ALL
         SELECT (SELECT min(${ranged}) ${rows} AND ${ranged} > value AND ${range.sql}) FROM ranged WHERE value NOTNULL
         LIMIT ${SPANNED_VALUES}
       )
       SELECT json_array(
         count(value) = ${SPANNED_VALUES} OR max(EXISTS (SELECT 1 ${rows} AND ${ranged} = value AND ${sorted} ISNULL)),
         min((SELECT min(${sorted}) ${rows} AND ${ranged} = value)),
         max((SELECT max(${sorted}) ${rows} AND ${ranged} = value))
       ) FROM ranged`,
      [tenant, ...range.params, ...range.params],
    );
    const [unknown, lowest, highest] = JSON.parse(span) as Scalar[];
    return unknown ? undefined : clause(`${sorted} >= ? AND ${sorted} <= ?`, lowest, highest);
  }

  return {
    whole(table, filter) {
      const matches = matchesOf(table, filter);
      return matches ? lookUp(table, filter, matches) : walk(table, filter);
    },

    paged(table, query) {
      const matches = matchesOf(table, query);
      if (matches && countUpTo(FEW_MATCHES, matches) < FEW_MATCHES) return lookUp(table, query, matches);
      // Given a range of another field than the sort's, SQLite would fetch and sort all of it for each page.
      const { where = {}, sort = 'id' } = query;
      const isIndexed = (field: string): boolean => table.indexes.some((index) => index.includes(field));
      const ranged = Object.keys(where).filter((field) => field !== sort && isRange(where[field]) && isIndexed(field));
      const hasOrder = typeof query.tenant === 'string' && table.indexes.some(([first]) => first === sort);
      if (ranged.length === 0 || !hasOrder) return walk(table, query);
      const spans = ranged.flatMap((field) => spanOf(table, query, field, sort) ?? []);
      const inOrder = walk(table, query, ranged, spans);
      return spans.length === ranged.length ? inOrder : { ...walk(table, query), hopeful: inOrder };
    },

    counted(table, filter, grouping = []) {
      const tally = tallyFor(table, filter, grouping);
      if (tally) {
        const where = allOf([ofTenants(filter), ...conditionsOf(table, filter).clauses]);
        return { from: tally, where, count: 'sum(rows)' };
      }
      const count = 'count(*)';
      const matches = matchesOf(table, filter);
      if (!matches) return { ...walk(table, filter), count };
      const rest = withoutFacets(table, filter);
      if (grouping.length === 0 && conditionsOf(table, rest).clauses.length === 0) return { ...matches, count };
      const isBounded = table.bounds && [...grouping, ...fieldsOf(rest)].every((one) => table.bounds?.includes(one));
      const rows = isBounded ? `${rowsOf(table)} INDEXED BY ${boundsOf(table)}` : rowsOf(table);
      return { ...lookUp(table, filter, matches, rows), count };
    },
  };
}
