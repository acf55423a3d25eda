import type { TableLimits } from './limits.ts';
import { overLimit } from './problems.ts';
import { type Cell, EXACT_DIGITS, isFilled, MAX_COLUMNS, maxRowCharacters, type SheetRow, textOf } from './sheet.ts';
import type { Archive, Attributes } from './xlsx-archive.ts';
import { columnIndex, fromSerial, unescapeText } from './xlsx-cells.ts';

/** What a style does to a number: shows it as a date, or pads it with zeros to so many digits. */
export type NumberStyle = 'date' | number;

/** The parts of a workbook that its cells refer to. */
export interface Lookups {
  strings: readonly string[];
  styles: readonly NumberStyle[];
  date1904: boolean;
}

function numberCell(value: number, style: NumberStyle, date1904: boolean): Cell {
  const date = style === 'date' && fromSerial(value, date1904);
  if (date) return { type: 'date', text: date };
  if (Number.isInteger(value) && value >= 0) {
    return { type: 'number', text: String(value).padStart(style === 'date' ? 0 : style, '0') };
  }
  return { type: 'number', text: String(Number(value.toPrecision(EXACT_DIGITS))) };
}

function toCell({ t: type, s: style }: Attributes, value: string, lookups: Lookups): Cell {
  if (value === '') return '';
  switch (type) {
    case 's': {
      const text = lookups.strings[Number(value)];
      if (text === undefined) throw new Error(`There is no shared string ${value}.`);
      return text;
    }
    case 'str':
    case 'inlineStr':
      return unescapeText(value);
    case 'b':
      return String(value === '1' || value === 'true');
    case 'e':
      return { type: 'error', text: value };
    case 'd':
      return { type: 'date', text: value };
    default:
      if (!Number.isFinite(Number(value))) return value;
      return numberCell(Number(value), lookups.styles[Number(style ?? 0)] ?? 0, lookups.date1904);
  }
}

export async function* sheetRows(
  archive: Archive,
  path: string,
  lookups: Lookups,
  limits: TableLimits,
): AsyncGenerator<SheetRow[]> {
  const rows: SheetRow[] = [];
  let current: SheetRow = { row: 0, cells: [] };
  let characters = 0;
  let column = -1;
  let cellAttributes: Attributes = {};
  let value = '';
  let hasFormula = false;

  function checkLength(more: number): void {
    if (characters + more > maxRowCharacters(limits)) {
      throw overLimit(`Row ${current.row}`, maxRowCharacters(limits), 'characters');
    }
  }

  function endCell(): void {
    const cell: Cell =
      hasFormula && value === '' && cellAttributes.t !== 'str'
        ? { type: 'error', text: 'a formula that was never calculated' }
        : toCell(cellAttributes, value, lookups);
    if (cell === '') return;
    if (column >= MAX_COLUMNS) throw overLimit(`Row ${current.row}`, MAX_COLUMNS, 'columns');
    characters += textOf(cell).length;
    checkLength(0);
    current.cells[column] = cell;
  }

  const chunks = archive.walk(path, {
    open(name, attributes, parent) {
      if (name === 'c') {
        column = attributes.r ? columnIndex(attributes.r) : column + 1;
        cellAttributes = attributes;
        value = '';
        hasFormula = false;
      } else if (name === 'row' && parent === 'sheetData') {
        current = { row: Number(attributes.r) || current.row + 1, cells: [] };
        column = -1;
        characters = 0;
      }
    },
    close(name, text, parent) {
      // `rPh` holds a pronunciation guide, which is not part of the text.
      if (name === 'v' || (name === 't' && parent !== 'rPh')) checkLength((value += text).length);
      else if (name === 'f') hasFormula = true;
      else if (name === 'c') endCell();
      else if (name === 'row' && parent === 'sheetData' && current.cells.some(isFilled)) rows.push(current);
    },
  });
  try {
    while (!(await chunks.next()).done) yield rows.splice(0);
  } finally {
    await chunks.return(undefined);
  }
}
