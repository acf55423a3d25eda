import { auditable } from '@bpms/kernel';
import { z } from 'zod';
import { today } from '../calendar.ts';
import { userInput, whoIs, type People } from '../people.ts';
import { datedFilter, datedQuery } from '../search/dated-rows.ts';
import { datedColumns, datedGroupings, type Source } from '../search/source.ts';
import { spellingKey, text } from '../text.ts';
import { formatNumber, parseNumber } from './filing-number.ts';
import { filingsProjection, filingsTable, type FilingRow } from './filing-rows.ts';

export const filingStatus = z.enum(['open', 'closed']);

export const filingFilter = z.strictObject({
  ...datedFilter,
  status: filingStatus.optional(),
  number: auditable(text(40)).optional(),
  type: text(100).optional(),
  owner: userInput.optional(),
});
export type FilingFilter = z.infer<typeof filingFilter>;
export type FilingSource = Source<FilingRow, FilingFilter>;

const CUSTOM = 'fields.';

export function createFilingSource(people: People): FilingSource {
  return {
    name: 'filings',
    projection: filingsProjection,
    table: filingsTable,
    age: 'sequence',
    filter: filingFilter,
    authorities: () => ['filings.read'],
    label: (row) => formatNumber(row.sequence),
    people: (row) => [row.ownerId],
    pin: async (filter, caller) => ({ ...filter, owner: await people.pinUser(caller.tenant, filter.owner) }),

    query(filter, caller) {
      const { number, type, owner } = filter;
      const sequence = number ? parseNumber(number) : undefined;
      return datedQuery<FilingRow>(filter, today(caller), {
        tenant: caller.tenant,
        where: { sequence, typeKey: type ? spellingKey(type) : undefined, ownerId: whoIs(owner, caller) },
        impossible: Boolean(number) && sequence === undefined,
      });
    },

    columns: {
      number: { header: 'Number', value: (row) => formatNumber(row.sequence) },
      subject: { header: 'Subject', value: (row) => row.subject },
      sender: { header: 'Sender', value: (row) => row.sender },
      type: { header: 'Type', value: (row) => row.type },
      owner: { header: 'Owner', value: (row, { names }) => names.of(row.ownerId) },
      fields: {
        header: 'Custom fields',
        value: (row) => row.fields.map(([name, value]) => `${name}: ${value}`).join('; '),
      },
      ...datedColumns,
    },

    customColumn(name) {
      if (!name.startsWith(CUSTOM)) return undefined;
      const header = name.slice(CUSTOM.length);
      const key = spellingKey(header);
      return { header, value: (row) => row.fields.find(([field]) => spellingKey(field) === key)?.[1] };
    },

    groupings: {
      ...datedGroupings,
      type: { field: 'typeKey', spelling: 'type' },
      owner: { field: 'ownerId', named: true },
    },
  };
}
