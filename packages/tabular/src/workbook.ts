import type { TableLimits } from './limits.ts';
import { tableProblem } from './problems.ts';
import type { Workbook } from './sheet.ts';
import type { CodePage } from './table.ts';

/** Both .xls files and encrypted .xlsx files are kept in this container. */
const COMPOUND_FILE = '\xD0\xCF\x11\xE0';
const OTHER_FILES = {
  '%PDF-': 'a PDF',
  '\x89PNG': 'an image',
  '\xFF\xD8\xFF': 'an image',
  '\x1F\x8B': 'a gzip archive',
};

/** Tells the format from the content, since a file's name often lies. */
export async function openWorkbook(bytes: Buffer, limits: TableLimits, codePage?: CodePage): Promise<Workbook> {
  if (bytes.length === 0) throw tableProblem('table.empty', 'The file is empty.');
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith('PK\x03\x04')) return (await import('./xlsx-reader.ts')).readXlsx(bytes, limits);
  if (start.startsWith(COMPOUND_FILE)) {
    throw bytes.includes('EncryptedPackage', 0, 'utf16le')
      ? tableProblem('table.encrypted', 'The workbook is encrypted with a password. Save a copy without one.')
      : tableProblem(
          'table.unsupported-format',
          'The file is in an old Office format (.xls). Save it as .xlsx or CSV.',
        );
  }
  const other = Object.entries(OTHER_FILES).find(([signature]) => start.startsWith(signature));
  if (other) throw tableProblem('table.unsupported-format', `The file is ${other[1]}, not an .xlsx or CSV table.`);
  return (await import('./csv-reader.ts')).readCsv(bytes, limits, codePage);
}
