import type { TableLimits } from './limits.ts';

/** Opens a file from its start. It is called once for each pass over the file. */
export type ByteSource = () => AsyncIterable<Uint8Array> | Promise<AsyncIterable<Uint8Array>>;

export interface ValueByKind {
  text: string;
  /** The calendar day that the cell shows, as `YYYY-MM-DD`. */
  date: string;
  list: string[];
  /** A number or code on one line. One that a spreadsheet has rounded is a problem. */
  identifier: string;
}

export interface Column {
  /** The spellings of its header besides its name, best first. Case, accents, spaces and punctuation do not count. */
  headers: readonly string[];
  kind: keyof ValueByKind;
  /** The file must have the column, and each row a value in it. */
  required?: boolean;
}

export type Columns = Readonly<Record<string, Column>>;

export type Values<C extends Columns> = {
  -readonly [Name in keyof C]: ValueByKind[C[Name]['kind']] | (C[Name] extends { required: true } ? never : undefined);
};

export interface CellProblem {
  row: number;
  /** The header as the file spells it. */
  column: string;
  code: `table.${'value-missing' | 'value-invalid' | 'value-ambiguous' | 'value-too-long' | 'row-misaligned'}`;
  /** A whole sentence, which names the row, the column and the cause. */
  detail: string;
}

/** `row` is the number that a spreadsheet program shows. `others` holds the filled undeclared cells, by header. */
export type TableRow<C extends Columns> =
  | { row: number; values: Values<C>; others: Record<string, string>; problem?: undefined }
  | { row: number; problem: CellProblem };

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What Excel saves a CSV file in, by language and system, when it is not told to use UTF-8. */
export const CODE_PAGES = [
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'cp850',
  'cp866',
  'cp874',
  'cp932',
  'cp949',
  'big5',
  'gb18030',
  'macintosh',
] as const;
export type CodePage = (typeof CODE_PAGES)[number];

export interface ReadOptions<C extends Columns> {
  columns: C;
  limits: TableLimits;
  /** How to read 01/02/2027. Without it, the other dates of the column must settle the order. */
  dateOrder?: DateOrder;
  /** The sheet to read, by name. Without it, exactly one visible sheet must have the columns. */
  sheet?: string;
  /** For a CSV file that is not Unicode. Without it, the file must read well as Windows-1252. */
  encoding?: CodePage;
  /** Whether to fill `others`. */
  keepOthers?: boolean;
  signal?: AbortSignal;
}

/** A file that has been checked to its end. */
export interface OpenTable<C extends Columns> {
  /** The data rows, those with a problem included. */
  rowCount: number;
  /** The header of each declared column that the file has. */
  headers: Partial<Record<keyof C, string>>;
  otherHeaders: string[];
  /** Reads the file again, giving the same rows each time. `skip` leaves out that many data rows, to resume. */
  batches(options?: { size?: number; skip?: number }): AsyncGenerator<TableRow<C>[]>;
}

export const TABLE_FORMATS = ['csv', 'xlsx'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export const MEDIA_TYPES: Record<TableFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export interface ExportColumn {
  header: string;
  /** A `date` is `YYYY-MM-DD`. A `time` is an ISO instant or Unix milliseconds, and is written in UTC. */
  kind?: 'date' | 'time';
}

export type ExportCell = string | number | boolean | readonly string[] | null | undefined;
export type ExportBatch = readonly (readonly ExportCell[])[];
export type ExportBatches = AsyncIterable<ExportBatch> | Iterable<ExportBatch>;
