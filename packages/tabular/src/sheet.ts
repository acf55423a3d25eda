import type { TableLimits } from './limits.ts';

/** Text, or what a spreadsheet typed: a date's text is ISO without a zone, and an error's is such as `#N/A`. */
export type Cell = string | { type: 'number' | 'date' | 'error'; text: string };

export interface SheetRow {
  row: number;
  cells: (Cell | undefined)[];
}

/** A grid of cells, before any of them has a meaning. */
export interface Sheet {
  name: string;
  hidden: boolean;
  /** The rows that are not blank, from the top, in runs of any length. */
  rows(): AsyncIterable<SheetRow[]>;
}

export interface Workbook {
  format: 'csv' | 'xlsx';
  /** A CSV file has one for each separator that it may use. */
  sheets: Sheet[];
  /** Whether day numbers count from 1904. */
  date1904: boolean;
}

/** Excel keeps this many digits of a number, and turns the rest into zeros. */
export const EXACT_DIGITS = 15;

/** The rows that a sheet of Excel holds. */
export const SHEET_ROWS = 1_048_576;

export const MAX_COLUMNS = 1000;

/** A long cell fails only its row. Past this length the file is refused, because a row is held whole. */
export function maxRowCharacters(limits: TableLimits): number {
  return Math.max(limits.cellCharacters * 10, 1_000_000);
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell?.trim() ?? '');
}

export function isFilled(cell: Cell | undefined): boolean {
  return textOf(cell) !== '';
}
