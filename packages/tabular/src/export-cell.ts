import type { ExportCell, ExportColumn } from './table.ts';

/** Text is handed on in pieces of about this length, so that no step holds the event loop for long. */
export const CHUNK_CHARACTERS = 64 * 1024;

const ISO_DAY_OR_INSTANT = /^(\d{4}-\d\d-\d\d)(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?$/;

/** Unix milliseconds, if the column holds dates and the cell is one. Anything else is written as it is. */
export function instantOf(cell: ExportCell, column: ExportColumn | undefined): number | undefined {
  if (!column?.kind) return undefined;
  if (typeof cell === 'number') return Number.isNaN(new Date(cell).getTime()) ? undefined : cell;
  const day = typeof cell === 'string' && ISO_DAY_OR_INSTANT.exec(cell)?.[1];
  // Date.parse rolls 30 February over into March.
  if (!day || new Date(day).getUTCDate() !== Number(day.slice(8))) return undefined;
  const instant = Date.parse(column.kind === 'date' ? day : cell);
  return Number.isNaN(instant) ? undefined : instant;
}

export function exportText(cell: ExportCell): string {
  return typeof cell === 'object' && cell !== null ? cell.join(', ') : String(cell ?? '');
}
