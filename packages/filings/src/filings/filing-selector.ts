import type { Uploads } from '@bpms/files';
import { auditable, type Caller } from '@bpms/kernel';
import { tableInput, type OperationKinds, type SourceItem } from '@bpms/operations';
import { HEADERS } from '@bpms/tabular';
import { z } from 'zod';
import { lookUp, matching, requireOneOf, requireWithinLimit } from '../bulk/selection.ts';
import type { Selecting, Selection, Selector, Target } from '../bulk/selection.ts';
import { formatNumber, parseNumber } from './filing-number.ts';
import { filingsProjection, filingsTable, type FilingRow } from './filing-rows.ts';
import { filingFilter, type FilingSource } from './filing-source.ts';
import { filingNotFound } from './filing.ts';

const shape = {
  filter: filingFilter.optional().describe('As in filing_search. Selects open filings.'),
  numbers: z.array(auditable(z.string().max(100))).optional(),
  filingIds: z.array(auditable(z.string().max(100))).optional(),
  fileId: z.uuid().optional().describe('An uploaded CSV or xlsx file with a column number or id.'),
  sheet: tableInput.sheet,
  encoding: tableInput.encoding,
};
export type FilingSelector = Selector<typeof shape>;

interface Entry {
  id?: string;
  number?: string;
}

const columns = {
  number: { headers: HEADERS.number, kind: 'identifier' },
  id: { headers: HEADERS.id, kind: 'identifier' },
} as const;

const entryOf = (entry: Entry): SourceItem<Entry> => ({ label: entry.number ?? entry.id, input: entry });

/** A file's column of ids may be its own row counter, which names no filing. */
function rowEntry({ id, number }: Entry, _others: unknown, row: number): SourceItem<Entry> {
  if (!id && !number) return { problem: { code: 'table.value-missing', detail: `Row ${row} has no number or id.` } };
  return entryOf({ number, id: number && !z.regexes.guid.test(id ?? '') ? undefined : id });
}

export function createFilingSelector(
  selecting: Selecting,
  source: FilingSource,
  { operations, files }: { operations: OperationKinds; files: Uploads },
): FilingSelector {
  const notFound = { problem: filingNotFound().toJSON() };

  /** With `only`, a filing outside it counts as missing: it did not exist when the selection was approved. */
  function finder({ tenant }: Caller, only?: ReadonlySet<string>) {
    return async (entries: Entry[]): Promise<(entry: Entry) => Target> => {
      const view = await selecting.views.current(filingsProjection);
      const find = async (field: 'id' | 'sequence', keys: (string | number)[]): Promise<Map<unknown, FilingRow>> => {
        const query = { tenant, where: { [field]: { in: keys } }, sort: field, limit: keys.length };
        return new Map((keys.length > 0 ? await view.find(filingsTable, query) : []).map((row) => [row[field], row]));
      };
      const sequenceOf = ({ number = '' }: Entry): number | undefined => parseNumber(number);
      const byId = await find(
        'id',
        entries.flatMap(({ id }) => id?.toLowerCase() ?? []),
      );
      const bySequence = await find(
        'sequence',
        entries.flatMap((entry) => (entry.id ? [] : (sequenceOf(entry) ?? []))),
      );
      return (entry) => {
        const row = entry.id ? byId.get(entry.id.toLowerCase()) : bySequence.get(sequenceOf(entry));
        if (!row || (only && !only.has(row.id)) || (entry.number && sequenceOf(entry) !== row.sequence))
          return notFound;
        return { input: row.id, label: formatNumber(row.sequence) };
      };
    };
  }

  return {
    noun: 'filing',
    source,
    shape,
    // Numbers and files stay beside the ids, so that the result still lists the entries that name no filing.
    pin: ({ filter, numbers, fileId }, filingIds) =>
      filter || numbers || fileId ? { filingIds, filter: undefined } : {},

    async accept({ filter, numbers, fileId, filingIds }: Selection<typeof shape>, caller) {
      requireOneOf({ filter, numbers, fileId, filingIds: numbers || fileId ? undefined : filingIds });
      requireWithinLimit(Math.max(numbers?.length ?? 0, filingIds?.length ?? 0), selecting);
      if (fileId) await files.require(caller, fileId);
      if (filter) await matching(selecting, source, filter, caller);
      return { filter: filter && (await source.pin(filter, caller)) };
    },

    async *targets({ filter, numbers, fileId, sheet, encoding, filingIds }, caller, signal) {
      if (filter) return yield* await matching(selecting, source, filter, caller);
      const entries = fileId
        ? operations.fileItems(caller, { fileId, sheet, encoding }, { columns, signal }, rowEntry)
        : (numbers?.map((number) => entryOf({ number })) ?? filingIds?.map((id) => entryOf({ id })) ?? []);
      yield* lookUp(selecting, entries, finder(caller, filingIds && new Set(filingIds.map((id) => id.toLowerCase()))));
    },
  };
}
