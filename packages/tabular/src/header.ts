import { isProblem, searchWords } from '@bpms/kernel';
import { quote, tableProblem } from './problems.ts';
import { MAX_COLUMNS, type Sheet, type SheetRow, textOf, type Workbook } from './sheet.ts';
import type { Columns } from './table.ts';

const SEARCHED_ROWS = 100;
const MAX_HEADER_CHARACTERS = 200;
/** What templates add to a header, such as `(required)` or `(dd/mm/yyyy)`. */
const HINT = /[([](?:required|optional|obrigat[oó]rio|obligatorio|opcional|utc|[dmya]+(?:[-/.][dmya]+){2})[)\]]/i;

export interface Header {
  sheet: Sheet;
  row: number;
  /** The header's cells, up to the last that is filled. */
  labels: string[];
  /** For each declared column that is present, the places of its best spelling. More than one is ambiguous. */
  places: Map<string, number[]>;
}

interface Candidate extends Header {
  missing: string[];
  cellCount: number;
  hasData: boolean;
  /** What stopped the search of the sheet. */
  failure?: Error;
}

const keyOf = (label: string): string =>
  label.length > MAX_HEADER_CHARACTERS ? '' : searchWords(label.replace(HINT, '')).join('');

async function topRows(sheet: Sheet): Promise<{ rows: SheetRow[]; failure?: Error }> {
  const rows: SheetRow[] = [];
  try {
    for await (const run of sheet.rows()) {
      rows.push(...run.slice(0, SEARCHED_ROWS - rows.length));
      if (rows.length === SEARCHED_ROWS) break;
    }
    return { rows };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { rows, failure: error };
  }
}

const isComplete = ({ missing, places }: Candidate): boolean => missing.length === 0 && places.size > 0;
const byFit = (a: Candidate, b: Candidate): number =>
  Number(isComplete(b)) - Number(isComplete(a)) || b.places.size - a.places.size;

/** The row of a sheet that is most like the header. */
async function candidateOf(sheet: Sheet, columns: Columns): Promise<Candidate> {
  const wanted = Object.entries(columns).map(([name, { headers }]) => ({ name, keys: [name, ...headers].map(keyOf) }));
  const required = Object.keys(columns).filter((name) => columns[name]?.required);
  const { rows, failure } = await topRows(sheet);

  function assess({ row, cells }: SheetRow, at: number): Candidate {
    const labels = Array.from(cells.slice(0, MAX_COLUMNS), textOf);
    labels.length = labels.findLastIndex(Boolean) + 1;
    const keys = labels.map(keyOf);
    const places = new Map<string, number[]>();
    for (const { name, keys: spellings } of wanted) {
      const best = spellings.find((key) => keys.includes(key));
      if (best)
        places.set(
          name,
          [...keys.keys()].filter((index) => keys[index] === best),
        );
    }
    const missing = required.filter((name) => !places.has(name));
    return { sheet, row, labels, places, missing, cellCount: cells.length, hasData: at < rows.length - 1, failure };
  }

  const assessed = rows.map(assess);
  // A title or a note can spell one header by chance, but hardly two.
  const certain = assessed.find((candidate) => isComplete(candidate) && candidate.places.size > 1);
  return certain ?? assessed.sort(byFit)[0] ?? assess({ row: 0, cells: [] }, 0);
}

function sheetsToSearch({ format, sheets }: Workbook, name: string | undefined): Sheet[] {
  if (format === 'csv') return sheets;
  if (name === undefined) return sheets.filter(({ hidden }) => !hidden);
  const named = sheets.find((sheet) => sheet.name.trim().toLowerCase() === name.trim().toLowerCase());
  if (named) return [named];
  const names = list(sheets.map((sheet) => sheet.name));
  throw tableProblem('table.sheet-missing', `The workbook has no sheet ${quote(name)}. Its sheets are ${names}.`);
}

function list(texts: readonly string[]): string {
  return texts.slice(0, 12).map(quote).join(', ') + (texts.length > 12 ? ', …' : '');
}

function refuseIncomplete({ missing, row, labels }: Candidate, columns: Columns): never {
  if (labels.length === 0) throw tableProblem('table.empty', 'The file has no rows.');
  const spell = (name: string): string => quote(columns[name]?.headers[0] ?? name);
  const wanted = missing.length > 0 ? missing.map(spell).join(' and ') : Object.keys(columns).map(spell).join(' or ');
  const found = `Row ${row} has ${list(labels.filter(Boolean))}`;
  throw tableProblem('table.column-missing', `The file needs a header row with ${wanted}. ${found}.`);
}

/** Finds the sheet, or the separator, and the row that hold the declared columns. */
export async function findHeader(workbook: Workbook, columns: Columns, sheetName?: string): Promise<Header> {
  const candidates: Candidate[] = [];
  for (const sheet of sheetsToSearch(workbook, sheetName)) candidates.push(await candidateOf(sheet, columns));

  if (workbook.format === 'xlsx') {
    const failure = candidates.find((candidate) => candidate.failure)?.failure;
    if (failure) throw failure;
    const filled = candidates.filter((candidate) => isComplete(candidate) && candidate.hasData);
    if (filled.length > 1) {
      const names = list(filled.map(({ sheet }) => sheet.name));
      throw tableProblem('table.sheet-ambiguous', `The sheets ${names} all have the columns. Name one with "sheet".`);
    }
    if (filled.length === 1) candidates.splice(0, Infinity, ...filled);
  }

  const [best] = candidates.sort((a, b) => byFit(a, b) || b.cellCount - a.cellCount);
  if (!best) throw tableProblem('table.empty', 'The workbook has no visible sheet.');
  if (best.failure) throw best.failure;
  if (!isComplete(best)) refuseIncomplete(best, columns);
  return best;
}
