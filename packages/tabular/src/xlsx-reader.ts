import { posix } from 'node:path';
import type { TableLimits } from './limits.ts';
import { overLimit, tableProblem } from './problems.ts';
import type { Workbook } from './sheet.ts';
import { type Archive, damaged, openArchive } from './xlsx-archive.ts';
import { unescapeText } from './xlsx-cells.ts';
import { type NumberStyle, sheetRows } from './xlsx-sheet.ts';

interface Relationship {
  id: string | undefined;
  type: string;
  path: string;
}

/** The formats that every workbook has without declaring them, and that show a date or a time. */
const BUILT_IN_DATES = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8])$/;

async function relationshipsOf(archive: Archive, part: string): Promise<Relationship[]> {
  const folder = posix.dirname(part);
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  const found: Relationship[] = [];
  if (archive.sizeOf(list) === undefined) return found;
  await archive.visit(list, {
    open(_name, { Id: id, Type: type, Target: target }) {
      if (!type || !target) return;
      found.push({ id, type: posix.basename(type), path: posix.resolve('/', folder, target).slice(1) });
    },
  });
  return found;
}

function numberStyle(code: string): NumberStyle {
  if (/^0{1,30}$/.test(code)) return code.length;
  return /[dmyh]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '')) ? 'date' : 0;
}

async function readStyles(archive: Archive, path: string): Promise<NumberStyle[]> {
  const declared = new Map<string, NumberStyle>();
  const styles: NumberStyle[] = [];
  await archive.visit(path, {
    open(_name, { numFmtId: id = '0', formatCode = '' }, parent) {
      if (parent === 'numFmts') declared.set(id, numberStyle(formatCode));
      else if (parent === 'cellXfs') styles.push(declared.get(id) ?? (BUILT_IN_DATES.test(id) ? 'date' : 0));
    },
  });
  return styles;
}

async function readStrings(archive: Archive, path: string, limits: TableLimits): Promise<string[]> {
  // Unlike the sheets, this part is held in memory.
  const maxBytes = Math.floor(limits.unpackedBytes / 4);
  if ((archive.sizeOf(path) ?? 0) > maxBytes) throw overLimit("Unpacked, the workbook's text", maxBytes, 'bytes');
  const strings: string[] = [];
  let current = '';
  await archive.visit(path, {
    close(name, text, parent) {
      if (name === 't' && parent !== 'rPh') current += text;
      if (name !== 'si') return;
      strings.push(unescapeText(current));
      current = '';
    },
  });
  return strings;
}

export async function readXlsx(bytes: Buffer, limits: TableLimits): Promise<Workbook> {
  const archive = await openArchive(bytes, limits).catch((error: unknown) => Promise.reject(damaged(error)));
  const main = (await relationshipsOf(archive, '')).find(({ type }) => type === 'officeDocument')?.path;
  if (!main || !/workbook[^/]*\.xml$/i.test(main)) {
    const other = main?.endsWith('.bin') ? 'a binary .xlsb workbook' : 'a zip archive or a document';
    const kind = archive.sizeOf('content.xml') === undefined ? other : 'an OpenDocument file';
    throw tableProblem('table.unsupported-format', `The file is ${kind}. Save the table as .xlsx or CSV.`);
  }

  const related = await relationshipsOf(archive, main);
  const worksheets = new Map(related.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const pathOf = (wanted: string): string | undefined => related.find(({ type }) => type === wanted)?.path;
  const [strings, styles] = [pathOf('sharedStrings'), pathOf('styles')];
  const lookups = {
    strings: strings ? await readStrings(archive, strings, limits) : [],
    styles: styles ? await readStyles(archive, styles) : [],
    date1904: false,
  };
  const sheets: Workbook['sheets'] = [];
  await archive.visit(main, {
    open(element, attributes) {
      if (element === 'workbookPr') lookups.date1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
      if (element !== 'sheet') return;
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      const path = worksheets.get(id);
      if (!path) return;
      worksheets.delete(id);
      const { name = '', state = 'visible' } = attributes;
      sheets.push({ name, hidden: state !== 'visible', rows: () => sheetRows(archive, path, lookups, limits) });
    },
  });
  return { format: 'xlsx', sheets, date1904: lookups.date1904 };
}
