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

function addCondition(into: Conditions, table: AnyTable, field: string, condition: Condition): void {
  if (condition === null || typeof condition !== 'object') {
    into.clauses.push(clause(`${columnOf(table, field)} ${condition === null ? 'IS' : '='} ?`, condition));
    return;
  }
  if (condition.has !== undefined) {
    if (table.fields[field] !== 'strings') throw new Error(`${table.name} declares no list ${field}.`);
    into.terms.push(memberTerm(field, condition.has));
  }
  if (condition.in) into.clauses.push(within(columnOf(table, field), condition.in));
  for (const [name, operator] of Object.entries(OPERATORS)) {
    const value = condition[name as keyof typeof OPERATORS];
    if (value !== undefined) into.clauses.push(clause(`${columnOf(table, field)} ${operator} ?`, value));
  }
}

function fromWhere(table: AnyTable, where: Where = {}, unindexed: string[] = []): Conditions {
  const conditions: Conditions = { terms: [], clauses: [] };
  for (const [field, condition] of Object.entries(where)) {
    // A leading + keeps SQLite from using an index for the comparison.
    if (unindexed.includes(field))
      conditions.clauses.push(clause(`+${columnOf(table, field)} = ?`, condition as Scalar));
    else if (condition !== undefined) addCondition(conditions, table, field, condition);
  }
  return conditions;
}

/** `unindexed` names fields that `where` fixes to one value, and whose indexes are not to be used. */
export function conditionsOf(table: AnyTable, { where, anyOf, words = [] }: Filter, unindexed: string[]): Conditions {
  const { terms, clauses } = fromWhere(table, where, unindexed);
  const alternatives = anyOf?.map((one) => fromWhere(table, one));
  if (alternatives) clauses.push(oneOf(alternatives.map((one) => allOf([...one.clauses, ...one.terms.map(hasTerm)]))));
  return { terms: [...new Set([...terms, ...words.map(wordTerm)])], clauses };
}
