import { Parser } from 'csv-parse';
import iconv from 'iconv-lite';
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
const SEPARATORS = [',', ';', '\t', '|'];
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
 * words as in `"Big" deal`. Across lines, it means that a stray quote has swallowed rows, and there is no cell.
 */
function unquote(field: string, raw: string): string | undefined {
  if (!field.startsWith('"') || raw.includes(`"${field.replaceAll('"', '""')}"`)) return field;
  if (field.trimEnd().endsWith('"') && field !== field.trimEnd()) return field.trimEnd().slice(1, -1);
  return /[\r\n]/.test(field) ? undefined : field;
}

/** Hands over each record as it ends. The parser's own hook first copies all its counters, which takes far longer. */
function parserOf(delimiter: string, onRecord: (fields: string[], raw: string) => void): Parser {
  const parser = new Parser({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    ltrim: true,
    raw: true,
  });
  parser.push = (entry: { record: string[]; raw: string } | null) => {
    // Each record passes for the first, or the parser would build and drop an error for each one of another width.
    (parser.info as { records: number }).records = 0;
    if (entry) onRecord(entry.record, entry.raw);
    return true;
  };
  return parser.on('error', () => undefined);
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
  let failure: Error | undefined;
  const rowsRead = (): number => records + parser.info.empty_lines;
  const nextRow = (): string => `Row ${rowsRead() + 1}`;
  const unclosed = (cause?: Error): Error =>
    tableProblem('table.damaged', `${nextRow()} opens a quote that is not closed. The file may be cut short.`, {
      cause,
    });
  const parser = parserOf(delimiter, (fields, raw) => {
    if (failure) return;
    const cells = fields.map((field) => unquote(field, raw));
    const width = cells.findLastIndex(isFilled) + 1;
    if (width > MAX_COLUMNS) failure = overLimit(nextRow(), MAX_COLUMNS, 'columns');
    else if (!cells.every((cell) => cell !== undefined)) failure = unclosed();
    else {
      records++;
      if (width === 0) return;
      filledRows++;
      rows.push({ row: rowsRead(), cells: cells.map(toCell) });
    }
  });
  async function* feed(send: (done: (error?: Error | null) => void) => void): AsyncGenerator<SheetRow[]> {
    const error = await new Promise<Error | null | undefined>(send);
    yield rows.splice(0);
    if (failure ?? error) throw failure ?? unclosed(error ?? undefined);
  }
  for (const chunk of chunks) {
    const rowsBefore = rowsRead();
    yield* feed((done) => parser.write(chunk.slice(skipCharacters), done));
    skipCharacters = 0;
    if (rowsRead() - filledRows > SHEET_ROWS) throw overLimit('The file', SHEET_ROWS, 'empty rows');
    pendingCharacters = rowsRead() > rowsBefore ? 0 : pendingCharacters + chunk.length;
    if (pendingCharacters > maxRowCharacters(limits)) {
      throw overLimit(`${nextRow()}, which may have an unclosed quote,`, maxRowCharacters(limits), 'characters');
    }
  }
  yield* feed((done) => parser.end(done));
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
  const separators = declared ? [declared] : [NO_SEPARATOR, ...SEPARATORS.filter((one) => bytes.includes(one))];
  const sheets = separators.map((separator) => ({
    name: separator,
    hidden: false,
    rows: () => parseRows(text(), line.length, separator, limits),
  }));
  return { format: 'csv', sheets, date1904: false };
}
