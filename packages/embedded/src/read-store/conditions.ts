import type { AnyTable, Condition, Filter, Scalar, Where } from '@bpms/kernel';
import { columnOf, toSql, type SqlValue } from './schema.ts';
import { memberTerm, wordTerm } from './terms.ts';

/** Longer lists travel as one JSON parameter, since SQLite limits the parameters of a statement. */
const INLINE_LIST = 20;
const OPERATORS = { ne: 'IS NOT', gt: '>', gte: '>=', lt: '<', lte: '<=' } as const;

export interface Clause {
  sql: string;
  params: SqlValue[];
}

export const clause = (sql: string, ...params: (Scalar | undefined)[]): Clause => ({ sql, params: params.map(toSql) });

function joined(clauses: Clause[], operator: string, ifEmpty: string): Clause {
  const sql = clauses.map((one) => one.sql).join(` ${operator} `) || ifEmpty;
  return { sql: `(${sql})`, params: clauses.flatMap((one) => one.params) };
}
export const allOf = (clauses: Clause[]): Clause => joined(clauses, 'AND', 'TRUE');
const oneOf = (clauses: Clause[]): Clause => joined(clauses, 'OR', 'FALSE');

export function within(column: string, values: readonly Scalar[]): Clause {
  const known = values.filter((value) => value !== null);
  const listed =
    known.length > INLINE_LIST
      ? clause(`${column} IN (SELECT value FROM json_each(?))`, JSON.stringify(known))
      : clause(`${column} IN (${known.map(() => '?').join(', ')})`, ...known);
  return known.length < values.length ? oneOf([listed, clause(`${column} IS NULL`)]) : listed;
}

export const hasTerm = (term: string): Clause => clause('instr(terms, ?)', term);

/** A filter in two parts: the terms that a row must have, which the term index can find, and all the rest. */
export interface Conditions {
  terms: string[];
  clauses: Clause[];
}

/** It bounds its field, so it never matches null. */
export const isRange = (condition: Condition | undefined): boolean =>
  typeof condition === 'object' &&
  condition !== null &&
  (condition.gt ?? condition.gte ?? condition.lt ?? condition.lte) !== undefined;

function addCondition(into: Conditions, table: AnyTable, field: string, condition: Condition, indexed: boolean): void {
  // A leading + keeps SQLite from using an index for the comparison.
  const column = (): string => `${indexed ? '' : '+'}${columnOf(table, field)}`;
  if (condition === null || typeof condition !== 'object') {
    into.clauses.push(clause(`${column()} ${condition === null ? 'IS' : '='} ?`, condition));
    return;
  }
  if (condition.has !== undefined) {
    if (table.fields[field] !== 'strings') throw new Error(`${table.name} declares no list ${field}.`);
    into.terms.push(memberTerm(field, condition.has));
  }
  if (condition.in) into.clauses.push(within(column(), condition.in));
  for (const [name, operator] of Object.entries(OPERATORS)) {
    const value = condition[name as keyof typeof OPERATORS];
    if (value !== undefined) into.clauses.push(clause(`${column()} ${operator} ?`, value));
  }
}

function fromWhere(table: AnyTable, where: Where = {}, unindexed: string[] = []): Conditions {
  const conditions: Conditions = { terms: [], clauses: [] };
  for (const [field, condition] of Object.entries(where)) {
    if (condition !== undefined) addCondition(conditions, table, field, condition, !unindexed.includes(field));
  }
  return conditions;
}

/** `unindexed` names fields of `where` whose indexes are not to be used. */
export function conditionsOf(
  table: AnyTable,
  { where, anyOf, words = [] }: Filter,
  unindexed: string[] = [],
): Conditions {
  const { terms, clauses } = fromWhere(table, where, unindexed);
  const alternatives = anyOf?.map((one) => fromWhere(table, one));
  if (alternatives) clauses.push(oneOf(alternatives.map((one) => allOf([...one.clauses, ...one.terms.map(hasTerm)]))));
  return { terms: [...new Set([...terms, ...words.map(wordTerm)])], clauses };
}

/** The fields that a filter has conditions on. */
export const fieldsOf = ({ where = {}, anyOf = [] }: Filter): string[] =>
  [where, ...anyOf].flatMap((one) => Object.keys(one).filter((field) => one[field] !== undefined));

/** The filter without the conditions that its terms stand for: facets fixed to one value. */
export function withoutFacets({ facets = [] }: AnyTable, filter: Filter): Filter {
  const isFacet = ([field, condition]: [string, unknown]): boolean =>
    typeof condition === 'string' && facets.includes(field);
  return { ...filter, where: Object.fromEntries(Object.entries(filter.where ?? {}).filter((one) => !isFacet(one))) };
}
