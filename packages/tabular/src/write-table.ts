import { coreProblem } from '@bpms/kernel';
import type { ExportBatches, ExportColumn, TableFormat } from './table.ts';

export function writeTable(_format: TableFormat, _columns: readonly ExportColumn[], _batches: ExportBatches): AsyncGenerator<Uint8Array> {
  throw coreProblem('core.unavailable', 'This build writes no spreadsheets.');
}
