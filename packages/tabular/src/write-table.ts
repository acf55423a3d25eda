import { writeCsv } from './csv-writer.ts';
import type { ExportBatches, ExportColumn, TableFormat } from './table.ts';

/** The bytes of the file. Rows are drawn only as fast as the bytes are taken, and stopping early closes `batches`. */
export async function* writeTable(
  format: TableFormat,
  columns: readonly ExportColumn[],
  batches: ExportBatches,
): AsyncGenerator<Uint8Array> {
  const write = format === 'csv' ? writeCsv : (await import('./xlsx-writer.ts')).writeXlsx;
  yield* write(columns, batches);
}
