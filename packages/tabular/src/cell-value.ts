import { readDate } from './dates.ts';
import { Fault, quote } from './problems.ts';
import { type Cell, EXACT_DIGITS, textOf } from './sheet.ts';
import type { Column, DateOrder } from './table.ts';

export interface CellRules extends Pick<Column, 'kind' | 'required'> {
  dateOrder: DateOrder | undefined;
  date1904: boolean;
  maxCharacters: number;
}

const GROUPED_IN_THOUSANDS = /^[1-9]\d{0,2}([,. ])\d{3}(?:\1\d{3})*$/;
const RETYPE = 'Format the column as text and enter it again.';
const invalid = (cause: string): Fault => new Fault('table.value-invalid', cause);
const rounded = (text: string): Fault => invalid(`${quote(text)} has lost digits to rounding. ${RETYPE}`);

function readIdentifier(cell: Cell, text: string): string | Fault {
  if (typeof cell === 'object' && cell.type === 'date')
    return invalid(`it was turned into the date ${text}. ${RETYPE}`);
  const [, mantissa, exponent] = /^(\d(?:[.,]\d+)?)E\+(\d+)$/i.exec(text) ?? [];
  const digits = mantissa?.replace(/[.,]/, '');
  // Excel shows six digits of a long number, so only a mantissa with every digit is the number itself.
  if (digits) return digits.length === Number(exponent) + 1 && digits.length <= EXACT_DIGITS ? digits : rounded(text);
  if (/[\r\n]/.test(text)) return invalid(`${quote(text)} has several lines. Give each value its own row.`);
  // Invisible marks come along when a number is copied from a page, and an apostrophe when it is typed as text.
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}|^'(?=\d)/gu, '')
    .replace(/^(\d+)[.,]00?$/, '$1')
    .replace(GROUPED_IN_THOUSANDS, (number) => number.replace(/\D/g, ''));
}

function readFilled(cell: Cell, text: string, rules: CellRules): string | string[] | Fault {
  if (text.length > rules.maxCharacters) {
    return new Fault(
      'table.value-too-long',
      `it has more than ${rules.maxCharacters.toLocaleString('en')} characters.`,
    );
  }
  if (typeof cell === 'object') {
    if (cell.type === 'error') return invalid(`it holds ${text.slice(0, 60)} in place of a value.`);
    if (cell.type === 'number' && Math.abs(Number(text)) >= 10 ** EXACT_DIGITS) return rounded(text);
  }
  switch (rules.kind) {
    case 'text':
      return text;
    case 'date':
      return readDate(text, rules.dateOrder, rules.date1904);
    case 'list':
      return [...new Set(text.split(/[,;|\r\n]/).map((item) => item.trim()))].filter(Boolean);
    case 'identifier':
      return readIdentifier(cell, text);
  }
}

/** A cell's value, or undefined if it is blank and may be. */
export function cellValue(cell: Cell | undefined, rules: CellRules): string | string[] | Fault | undefined {
  const text = textOf(cell);
  const value = cell && text ? readFilled(cell, text, rules) : '';
  if (value instanceof Fault || value.length > 0) return value;
  return rules.required ? new Fault('table.value-missing', 'it is empty, and a value is required.') : undefined;
}
