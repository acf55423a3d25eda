import { type PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { CHUNK_CHARACTERS, exportText, instantOf } from './export-cell.ts';
import { STARTS_LIKE_FORMULA } from './formula-guard.ts';
import { EXACT_DIGITS, SHEET_ROWS } from './sheet.ts';
import type { ExportBatch, ExportBatches, ExportCell, ExportColumn } from './table.ts';
import { columnLetters, escapeText, MAX_CELL_CHARACTERS, splitLongText, toSerial } from './xlsx-cells.ts';
import { packageParts, SHEET_END, sheetPath, sheetStart, STYLE } from './xlsx-parts.ts';

/** Keeps a sheet under the 4 GiB that a plain zip entry holds, at three bytes a character. */
const SHEET_CHARACTERS = 2 ** 30;

function textCell(reference: string, text: string, style?: number): string {
  style ??= STARTS_LIKE_FORMULA.test(text) ? STYLE.literal : undefined;
  const space = /^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : '';
  return `<c r="${reference}"${style ? ` s="${style}"` : ''} t="inlineStr"><is><t${space}>${escapeText(text)}</t></is></c>`;
}

/** A cell that a workbook holds exactly as a date, number or flag. */
function typedCell(reference: string, cell: ExportCell, column: ExportColumn): string | undefined {
  const instant = instantOf(cell, column);
  const serial = instant === undefined ? undefined : toSerial(instant);
  if (serial && column.kind) return `<c r="${reference}" s="${STYLE[column.kind]}"><v>${serial}</v></c>`;
  if (typeof cell === 'boolean') return `<c r="${reference}" t="b"><v>${Number(cell)}</v></c>`;
  if (typeof cell !== 'number' || !(Math.abs(cell) < 10 ** EXACT_DIGITS)) return undefined;
  return `<c r="${reference}" s="${Number.isInteger(cell) ? STYLE.integer : STYLE.plain}"><v>${cell}</v></c>`;
}

function rowXml(number: number, cells: readonly ExportCell[], columns: readonly ExportColumn[]): string {
  const overflow: string[] = [];
  let xml = `<row r="${number}">`;
  for (const [index, column] of columns.entries()) {
    const cell = cells[index];
    const reference = columnLetters(index) + number;
    const typed = typedCell(reference, cell, column);
    let text = typed ? '' : exportText(cell);
    if (text.length > MAX_CELL_CHARACTERS) {
      const pieces = splitLongText(text, index);
      text = pieces.shift() ?? '';
      overflow.push(...pieces);
    }
    xml += typed ?? (text && textCell(reference, text, number === 1 ? STYLE.header : undefined));
  }
  for (const [index, piece] of overflow.entries())
    xml += textCell(columnLetters(columns.length + index) + number, piece);
  return `${xml}</row>`;
}

async function* rowsOf(batches: ExportBatches): AsyncGenerator<ExportBatch[number], undefined> {
  for await (const batch of batches) yield* batch;
}

/** Text goes in the cells themselves, since a table of shared strings would grow with the export. */
export async function* writeXlsx(columns: readonly ExportColumn[], batches: ExportBatches): AsyncGenerator<Uint8Array> {
  const rows = rowsOf(batches);
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const headers = columns.map(({ header }) => header);
  let next: ExportBatch[number] | undefined;
  let sheet: Readable | undefined;

  async function* sheetXml(): AsyncGenerator<Buffer> {
    let xml = sheetStart(columns.length) + rowXml(1, headers, columns);
    let written = 0;
    for (let number = 2; next && number <= SHEET_ROWS && written < SHEET_CHARACTERS; number++) {
      xml += rowXml(number, next, columns);
      if (xml.length >= CHUNK_CHARACTERS) {
        written += xml.length;
        yield Buffer.from(xml);
        xml = '';
      }
      next = (await rows.next()).value;
    }
    yield Buffer.from(xml + SHEET_END);
  }

  async function fill(): Promise<void> {
    let sheetCount = 0;
    next = (await rows.next()).value;
    do {
      sheet = Readable.from(sheetXml(), { objectMode: false });
      zip.addReadStream(sheet, sheetPath(++sheetCount), { compressionLevel: 3 });
      await finished(sheet);
    } while (next);
    for (const [path, xml] of packageParts(sheetCount)) zip.addBuffer(Buffer.from(xml), path);
    zip.end();
  }

  zip.on('error', (error: Error) => output.destroy(error));
  fill().catch((error: Error) => output.destroy(error));
  try {
    yield* output as AsyncIterable<Buffer>;
  } finally {
    sheet?.destroy();
    await rows.return(undefined);
  }
}
