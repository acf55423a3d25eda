import { defineProblems, startOf, type Problem } from '@bpms/kernel';
import type { CellProblem } from './table.ts';

export const tableProblem = defineProblems({
  'table.too-large': 413,
  'table.unsupported-format': 415,
  'table.encrypted': 415,
  'table.damaged': 422,
  'table.encoding-ambiguous': 422,
  'table.empty': 422,
  'table.column-missing': 422,
  'table.column-ambiguous': 422,
  'table.sheet-missing': 422,
  'table.sheet-ambiguous': 422,
});

export function overLimit(what: string, maximum: number, unit: string): Problem {
  return tableProblem('table.too-large', `${what} has more than ${maximum.toLocaleString('en')} ${unit}, the limit.`);
}

/** Why a cell has no value. `cause` ends a sentence that starts with the row and the column. */
export class Fault {
  readonly code: CellProblem['code'];
  readonly cause: string;

  constructor(code: CellProblem['code'], cause: string) {
    this.code = code;
    this.cause = cause;
  }
}

/** A person's text, short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${startOf(text, 60)}…` : text);
}
