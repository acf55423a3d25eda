// How cells are spelt in a workbook, for the reader and the writer alike.
import type { Cell } from './sheet.ts';

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;
const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel counts a 29 February 1900, so programs disagree on the days before this one. */
const FIRST_SERIAL = 61;
const SERIAL_OF_YEAR_10000 = 2_958_466;

const isPortable = (serial: number): boolean => serial >= FIRST_SERIAL && serial < SERIAL_OF_YEAR_10000;

export function toSerial(unixMs: number): number | undefined {
  const serial = unixMs / DAY_MS + SERIAL_OF_1970;
  return isPortable(serial) ? serial : undefined;
}

/** The day and time that a serial shows, to the second. A serial has no time zone, and none is applied. */
export function fromSerial(serial: number, date1904: boolean): string | undefined {
  const days = serial + (date1904 ? DAYS_FROM_1900_TO_1904 : 0);
  if (serial < 0 || !(serial < 1 || isPortable(days))) return undefined;
  const unixMs = Math.round((days - SERIAL_OF_1970) * 86_400) * 1000;
  const iso = new Date(unixMs).toISOString().slice(0, 19);
  return serial < 1 ? iso.slice(11) : iso.replace('T00:00:00', '');
}

export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** The column of a reference such as `AB12`, from 0. */
export function columnIndex(reference: string): number {
  let number = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) number = number * 26 + (reference.charCodeAt(at) & 31);
  return number - 1;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };
const NEEDS_ESCAPE = /[&<>]|[^\t\n\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]|_(?=x[\dA-Fa-f]{4})/gu;

/** Characters that XML cannot hold are spelt `_xHHHH_`, and so is an underscore that would read as such. */
export function escapeText(text: string): string {
  return text.replace(
    NEEDS_ESCAPE,
    (character) => ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

export function unescapeText(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

export const MAX_CELL_CHARACTERS = 32_767;
const CONTINUATION = /^\[continues ([A-Z]{1,3})\] /;

/** Cuts a text that no cell can hold. The pieces after the first name the column that they continue. */
export function splitLongText(text: string, column: number): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length;) {
    const label = at > 0 ? `[continues ${columnLetters(column)}] ` : '';
    let end = at + MAX_CELL_CHARACTERS - label.length;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    pieces.push(label + text.slice(at, end));
    at = end;
  }
  return pieces;
}

/** Puts the pieces that follow a table's `width` columns back where they were cut. */
export function joinLongTexts(cells: (Cell | undefined)[], width: number): void {
  for (const piece of cells.splice(width)) {
    const match = typeof piece === 'string' && CONTINUATION.exec(piece);
    if (!match) continue;
    const column = columnIndex(match[1] ?? '');
    if (typeof cells[column] === 'string') cells[column] += piece.slice(match[0].length);
  }
}
