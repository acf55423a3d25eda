import { setImmediate } from 'node:timers/promises';
import { CHUNK_CHARACTERS, exportText, instantOf } from './export-cell.ts';
import { guardText } from './formula-guard.ts';
import type { ExportBatches, ExportCell, ExportColumn } from './table.ts';

/** Without it, Excel reads UTF-8 as the machine's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

function field(cell: ExportCell, column?: ExportColumn): string {
  const instant = instantOf(cell, column);
  if (instant !== undefined) return new Date(instant).toISOString().slice(0, column?.kind === 'date' ? 10 : undefined);
  if (typeof cell === 'number' && Number.isFinite(cell)) return String(cell);
  const text = guardText(exportText(cell));
  return /[",;|\t\r\n]|^\s|^sep=/i.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export async function* writeCsv(columns: readonly ExportColumn[], batches: ExportBatches): AsyncGenerator<Uint8Array> {
  let text = `${BYTE_ORDER_MARK}${columns.map(({ header }) => field(header)).join(',')}\r\n`;
  for await (const batch of batches) {
    for (const row of batch) {
      text += `${columns.map((column, index) => field(row[index], column)).join(',')}\r\n`;
      if (text.length < CHUNK_CHARACTERS) continue;
      yield Buffer.from(text);
      text = '';
      await setImmediate();
    }
  }
  if (text) yield Buffer.from(text);
}
