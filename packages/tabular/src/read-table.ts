// The two passes over a file. Both keep a thread busy, so they run in table.worker.ts.
import { type CellRules, cellValue } from './cell-value.ts';
import { orderShownBy } from './dates.ts';
import { findHeader, type Header } from './header.ts';
import { Fault, overLimit, quote, tableProblem } from './problems.ts';
import { isFilled, type SheetRow, textOf, type Workbook } from './sheet.ts';
import type { Columns, DateOrder, OpenTable, ReadOptions, TableRow, Values } from './table.ts';
import { openWorkbook } from './workbook.ts';
import { columnLetters, joinLongTexts } from './xlsx-cells.ts';

export type Request = Omit<ReadOptions<Columns>, 'signal'>;

export interface Survey extends Omit<OpenTable<Columns>, 'batches'> {
  /** The order of each date column whose dates agree on one. */
  dateOrders: Record<string, DateOrder | undefined>;
}

export interface Batching {
  size: number;
  skip: number;
}

interface Field extends CellRules {
  /** The declared name. An undeclared column has none. */
  name?: string;
  label: string;
  index: number;
}

interface Layout {
  workbook: Workbook;
  header: Header;
  fields: Field[];
}

/** Ends a batch early, so that handing one to the main thread is always quick. */
const BATCH_CHARACTERS = 4_000_000;
const RULE = /^(?:-|[-=_]{3,}|```\w*)$/;
const TOTAL = /^(?:(?:sub|grand )?total(?:s|es| geral| general)?|totais):?$/i;

function refuseRepeats({ row, labels }: Header, indexes: readonly number[]): void {
  if (indexes.length < 2) return;
  const columns = indexes.slice(0, 2).map((index) => `${columnLetters(index)} (${quote(labels[index] ?? '')})`);
  const detail = `In row ${row}, columns ${columns.join(' and ')} have the same header. Rename or remove one.`;
  throw tableProblem('table.column-ambiguous', detail);
}

async function layoutOf(bytes: Buffer, request: Request, dateOrders: Survey['dateOrders']): Promise<Layout> {
  const workbook = await openWorkbook(bytes, request.limits, request.encoding);
  const header = await findHeader(workbook, request.columns, request.sheet);
  const { labels, places } = header;
  for (const indexes of places.values()) refuseRepeats(header, indexes);
  const shared = { date1904: workbook.date1904, maxCharacters: request.limits.cellCharacters };
  const fields = labels.flatMap((label, index): Field[] => {
    if (!label) return [];
    const name = [...places].find(([, [place]]) => place === index)?.[0];
    const { kind = 'text', required } = (name && request.columns[name]) || {};
    const first = labels.indexOf(label);
    if (request.keepOthers && first < index) refuseRepeats(header, [first, index]);
    const dateOrder = request.dateOrder ?? dateOrders[name ?? ''];
    return [{ ...shared, name, label, index, kind, required, dateOrder }];
  });
  return { workbook, header, fields };
}

/** The rows under the header, without its repeats and ruled lines. */
async function* dataRows({ header, fields }: Layout): AsyncGenerator<SheetRow[]> {
  const repeatsHeader = ({ cells }: SheetRow): boolean =>
    fields.every(({ index, label }) => textOf(cells[index]).toLowerCase() === label.toLowerCase());
  const isRule = ({ cells }: SheetRow): boolean => cells.every((cell) => !isFilled(cell) || RULE.test(textOf(cell)));
  for await (const run of header.sheet.rows()) {
    yield run.filter((row) => row.row > header.row && !repeatsHeader(row) && !isRule(row));
  }
}

/** Reads to the end, so that a damaged or oversized file is refused before any of its rows is acted on. */
export async function surveyTable(bytes: Buffer, request: Request): Promise<Survey> {
  const layout = await layoutOf(bytes, request, {});
  const dates = layout.fields
    .filter(({ kind, dateOrder }) => kind === 'date' && !dateOrder)
    .map(({ name = '', index }) => ({ name, index, orders: new Set<DateOrder>() }));
  let rowCount = 0;
  for await (const run of dataRows(layout)) {
    rowCount += run.length;
    if (rowCount > request.limits.rows) throw overLimit('The file', request.limits.rows, 'rows');
    for (const { index, orders } of dates) {
      for (const { cells } of run) {
        const order = orderShownBy(textOf(cells[index]));
        if (order) orders.add(order);
      }
    }
  }
  if (rowCount === 0)
    throw tableProblem('table.empty', `The file has no rows under its header, row ${layout.header.row}.`);
  return {
    rowCount,
    headers: Object.fromEntries(layout.fields.flatMap(({ name, label }) => (name ? [[name, label]] : []))),
    otherHeaders: layout.fields.filter(({ name }) => !name).map(({ label }) => label),
    dateOrders: Object.fromEntries(
      dates.map(({ name, orders }) => [name, orders.size === 1 ? [...orders][0] : undefined]),
    ),
  };
}

function failed(row: number, column: string, { code, cause }: Fault): TableRow<Columns> {
  return { row, problem: { row, column, code, detail: `Row ${row}, column ${quote(column)}: ${cause}` } };
}

function readRow({ row, cells }: SheetRow, { workbook, header, fields }: Layout): TableRow<Columns> {
  const { labels } = header;
  if (workbook.format === 'xlsx') joinLongTexts(cells, labels.length);
  if (cells.findLastIndex(isFilled) >= labels.length) {
    const cause = 'more cells follow than the header has. Put quotes around a value that contains the separator.';
    return failed(row, labels.at(-1) ?? '', new Fault('table.row-misaligned', cause));
  }
  const first = cells.findIndex(isFilled);
  if (TOTAL.test(textOf(cells[first])) && !cells.slice(first + 1).some((cell) => /\p{L}/u.test(textOf(cell)))) {
    const cause = 'the row looks like a total, not a record. Remove it, or reword this cell.';
    return failed(row, labels[first] ?? '', new Fault('table.value-ambiguous', cause));
  }
  const values: Values<Columns> = {};
  const others: [string, string][] = [];
  for (const field of fields) {
    const value = cellValue(cells[field.index], field);
    if (value instanceof Fault) return failed(row, field.label, value);
    if (value === undefined) continue;
    if (field.name) values[field.name] = value;
    else others.push([field.label, String(value)]);
  }
  return { row, values, others: Object.fromEntries(others) };
}

export async function* readBatches(
  bytes: Buffer,
  request: Request,
  { dateOrders }: Survey,
  { size, skip }: Batching,
): AsyncGenerator<TableRow<Columns>[]> {
  const layout = await layoutOf(bytes, request, dateOrders);
  const wanted = { ...layout, fields: layout.fields.filter(({ name }) => name || request.keepOthers) };
  let batch: TableRow<Columns>[] = [];
  let characters = 0;
  for await (const run of dataRows(layout)) {
    for (const row of run) {
      if (skip-- > 0) continue;
      batch.push(readRow(row, wanted));
      for (const { index } of wanted.fields) characters += textOf(row.cells[index]).length;
      if (batch.length < size && characters < BATCH_CHARACTERS) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
  }
  if (batch.length > 0) yield batch;
}
