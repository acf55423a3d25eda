import { defineProjection, parseStreamName, searchWords, type Table } from '@bpms/kernel';
import { createdFields, datedBounds, datedFields, dueFields, type DatedRow } from '../search/dated-rows.ts';
import { spellingKey } from '../text.ts';
import { formatNumber } from './filing-number.ts';
import type { FilingDetails, FilingEvent } from './filing.ts';

export const FILING = 'filing';

export interface FilingRow extends DatedRow {
  status: 'open' | 'closed';
  sequence: number;
  subject: string;
  sender: string | null;
  type: string | null;
  /** Spellings of a type that differ in case, accents or spacing share it. */
  typeKey: string | null;
  /** Pairs, since a store may not take every name as a key. */
  fields: [name: string, value: string][];
  ownerId: string;
}

export const filingsTable: Table<FilingRow> = {
  name: 'filings',
  fields: { ...datedFields, sequence: 'number', typeKey: 'string', ownerId: 'string' },
  indexes: [
    ['sequence'],
    ['status', 'sequence'],
    ['ownerId', 'sequence'],
    ['typeKey', 'sequence'],
    ['createdOn', 'sequence'],
    ['status', 'due'],
    ['due'],
  ],
  tallies: [
    ['status', 'typeKey', 'ownerId'],
    ['status', 'typeKey', 'due', 'dueMonth'],
    ['status', 'typeKey', 'createdOn', 'createdMonth'],
    ['status', 'ownerId', 'due'],
  ],
  facets: ['status', 'typeKey', 'ownerId'],
  bounds: datedBounds,
  searchable: true,
};

function detailFields({ subject, sender, type, dueDate, fields = {} }: FilingDetails): Partial<FilingRow> {
  return {
    subject,
    sender: sender ?? null,
    type: type ?? null,
    typeKey: type ? spellingKey(type) : null,
    fields: Object.entries(fields),
    ...dueFields(dueDate),
  };
}

function wordsOf({ sequence, details }: { sequence: number; details: FilingDetails }): string[] {
  const { subject, sender, type, fields = {} } = details;
  return searchWords(formatNumber(sequence), subject, sender, type, ...Object.values(fields));
}

export const filingsProjection = defineProjection<FilingEvent>({
  name: 'filings',
  version: 1,
  categories: [FILING],
  tables: [filingsTable],
  project({ stream, event, meta }, rows) {
    const [id = ''] = parseStreamName(stream).ids;
    switch (event.type) {
      case 'FilingRegistered': {
        const { sequence, details, ownerId, createdOn } = event;
        const created = createdFields(createdOn, meta.time);
        const row = { ...created, ...detailFields(details), status: 'open', sequence, ownerId } as const;
        return rows.set(filingsTable, id, row, wordsOf(event));
      }
      case 'FilingUpdated':
        return rows.set(filingsTable, id, detailFields(event.details), wordsOf(event));
      case 'FilingTransferred':
        return rows.set(filingsTable, id, { ownerId: event.ownerId });
      case 'FilingClosed':
        return rows.set(filingsTable, id, { status: 'closed' });
      case 'FilingReopened':
        return rows.set(filingsTable, id, { status: 'open' });
    }
  },
});
