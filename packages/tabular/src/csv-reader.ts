import { isProblem } from '@bpms/kernel';
import { parse, type Parser } from 'csv-parse';
import iconv from 'iconv-lite';
import { finished } from 'node:stream/promises';
import { encodingOf } from './csv-encoding.ts';
import { ERROR_VALUE, unguardText } from './formula-guard.ts';
import type { TableLimits } from './limits.ts';
import { overLimit, tableProblem } from './problems.ts';
import {
  type Cell,
  isFilled,
  MAX_COLUMNS,
  maxRowCharacters,
  SHEET_ROWS,
  type SheetRow,
  type Workbook,
} from './sheet.ts';
import type { CodePage } from './table.ts';

/** In a file of one column, commas and semicolons are text. This is a character that Unicode never assigns. */
const NO_SEPARATOR = '\uFDD0';
const SEPARATORS = [NO_SEPARATOR, ',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=([^\r\n])"?[,;\t ]*(?:\r\n|\r|\n)/i;
const CHUNK_BYTES = 32 * 1024;

function* decode(bytes: Buffer, encoding: string): Generator<string, undefined> {
  const decoder = iconv.getDecoder(encoding);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield decoder.write(bytes.subarray(at, at + CHUNK_BYTES));
  yield decoder.end() ?? '';
}

const toCell = (text: string): Cell => (ERROR_VALUE.test(text) ? { type: 'error', text } : unguardText(text));

/**
 * The parser hands back a cell with its quotes when something follows the closing one. That may be padding, or
 * words as in `"Big" deal`. Across lines, it means that a stray quote has swallowed rows.
 */
function unquote(field: string, raw: string): string {
  if (!field.startsWith('"') || raw.includes(`"${field.replaceAll('"', '""')}"`)) return field;
  if (field.trimEnd().endsWith('"') && field !== field.trimEnd()) return field.trimEnd().slice(1, -1);
  if (/[\r\n]/.test(field)) throw new Error('A quote spans rows.');
  return field;
}

/** The parser builds and drops an error for each row that is not as wide as the first, and a stack makes that slow. */
function feed(parser: Parser, text: string): Promise<unknown> {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const written = new Promise((resolve) => parser.write(text, resolve));
  Error.stackTraceLimit = stackTraceLimit;
  return written;
}

async function* parseRows(
  chunks: Iterable<string>,
  skipCharacters: number,
  delimiter: string,
  limits: TableLimits,
): AsyncGenerator<SheetRow[]> {
  const rows: SheetRow[] = [];
  let records = 0;
  let filledRows = 0;
  let pendingCharacters = 0;
  const rowsRead = (): number => records + parser.info.empty_lines;
  const nextRow = (): string => `Row ${rowsRead() + 1}`;
  const parser: Parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    // A blank line that is skipped costs a hundredth of one that becomes a record.
    skip_empty_lines: true,
    ltrim: true,
    raw: true,
    on_record(entry) {
      // The library's types leave out what `raw` does to a record.
      const { record, raw } = entry as unknown as { record: string[]; raw: string };
      if (record.findLastIndex(isFilled) >= MAX_COLUMNS) throw overLimit(nextRow(), MAX_COLUMNS, 'columns');
      const cells = record.map((field) => toCell(unquote(field, raw)));
      records++;
      if (!cells.some(isFilled)) return null;
      filledRows++;
      rows.push({ row: rowsRead(), cells });
      return null;
    },
  });
  const failure = finished(parser.resume()).catch((error: unknown) => error);
  for (const chunk of chunks) {
    const rowsBefore = rowsRead();
    const failed = await feed(parser, chunk.slice(skipCharacters));
    skipCharacters = 0;
    if (failed) break;
    yield rows.splice(0);
    if (rowsRead() - filledRows > SHEET_ROWS) throw overLimit('The file', SHEET_ROWS, 'empty rows');
    pendingCharacters = rowsRead() > rowsBefore ? 0 : pendingCharacters + chunk.length;
    if (pendingCharacters > maxRowCharacters(limits)) {
      throw overLimit(`${nextRow()}, which may have an unclosed quote,`, maxRowCharacters(limits), 'characters');
    }
  }
  parser.end();
  const cause = await failure;
  yield rows;
  if (isProblem(cause)) throw cause;
  if (cause) {
    const detail = `${nextRow()} opens a quote that is not closed. The file may be cut short.`;
    throw tableProblem('table.damaged', detail, { cause });
  }
}

export function readCsv(bytes: Buffer, limits: TableLimits, codePage?: CodePage): Workbook {
  const encoding = encodingOf(bytes, codePage);
  const text = (): Generator<string, undefined> => decode(bytes, encoding);
  const start = text().next().value ?? '';
  const markup = /^\s*(?:<(?:\?xml|!doctype|html|table)|\{\s*"|\[\s*[{[])/i.exec(start);
  if (markup) {
    const kind = markup[0].includes('<') ? 'HTML or XML' : 'JSON';
    throw tableProblem('table.unsupported-format', `The file is ${kind}, not a table. Save it as .xlsx or CSV.`);
  }
  // Spreadsheet programs do not show the `sep=` line, so it is not counted as a row.
  const [line = '', declared] = SEPARATOR_LINE.exec(start) ?? [];
  const sheets = (declared ? [declared] : SEPARATORS).map((separator) => ({
    name: separator,
    hidden: false,
    rows: () => parseRows(text(), line.length, separator, limits),
  }));
  return { format: 'csv', sheets, date1904: false };
}
