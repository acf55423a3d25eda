import { defineTool, isoTime, pageInput, pageOf, streamName, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { today } from '../calendar.ts';
import { historyPage } from '../history.ts';
import { dueDateOf, dueFields, isOverdue, sortInput } from '../search/dated-rows.ts';
import { search, type Readers } from '../search/source.ts';
import { filingId } from './filing-commands.ts';
import { formatNumber } from './filing-number.ts';
import { FILING } from './filing-rows.ts';
import { filingFilter, filingStatus, type FilingSource } from './filing-source.ts';
import { filingIdentity, type FilingStore } from './filing-store.ts';
import type { FilingEvent } from './filing.ts';

const filingSummary = filingIdentity.extend({
  subject: z.string(),
  status: filingStatus,
  sender: z.string().optional(),
  type: z.string().optional(),
  dueDate: z.string().optional(),
  overdue: z.boolean(),
  ownerId: z.string(),
  ownerName: z.string(),
});

const ACTIONS = {
  FilingRegistered: 'created',
  FilingUpdated: 'updated',
  FilingCommented: 'commented',
  FilingTransferred: 'transferred',
  FilingClosed: 'closed',
  FilingReopened: 'reopened',
} as const;

function describe(event: FilingEvent): { action: string; toId?: string; changed?: string[] } {
  return {
    action: ACTIONS[event.type],
    toId: 'ownerId' in event ? event.ownerId : undefined,
    changed: 'changed' in event ? event.changed : undefined,
  };
}

export function filingQueries(readers: Readers, store: FilingStore, source: FilingSource): Tool[] {
  const { people } = readers;
  const reading = { toolset: 'filings', authorities: ['filings.read'], behavior: 'read-only' } as const;
  return [
    defineTool({
      ...reading,
      name: 'filing_search',
      description: 'Finds filings and counts them. The query covers number, subject, sender, type and custom fields.',
      route: { method: 'get', path: '/filings' },
      input: filingFilter.extend({ ...sortInput, ...pageInput }),
      output: pageOf(filingSummary).extend({ total: z.int() }),
      async run({ sort, limit, cursor, ...filter }, { caller }) {
        const found = await search(readers, source, { filter, sort, caller });
        return found.page({ limit, cursor }, (row, { names, today }) => ({
          id: row.id,
          number: formatNumber(row.sequence),
          subject: row.subject,
          status: row.status,
          sender: row.sender ?? undefined,
          type: row.type ?? undefined,
          dueDate: dueDateOf(row),
          overdue: isOverdue(row, today),
          ownerId: row.ownerId,
          ownerName: names.of(row.ownerId),
        }));
      },
    }),

    defineTool({
      ...reading,
      name: 'filing_get',
      description: 'Reads one filing with its custom fields.',
      route: { method: 'get', path: '/filings/{filingId}' },
      input: z.strictObject({ filingId }),
      output: filingSummary.extend({ fields: z.record(z.string(), z.string()), createdAt: z.string() }),
      async run({ filingId }, context) {
        const { id, number, details, ownerId, closed, createdAt } = await store.load(filingId, context);
        const { caller } = context;
        const status = closed ? 'closed' : 'open';
        return {
          id,
          number,
          status,
          ...details,
          fields: details.fields ?? {},
          overdue: isOverdue({ status, ...dueFields(details.dueDate) }, today(caller)),
          ownerId,
          ownerName: (await people.names(caller.tenant, [ownerId])).of(ownerId),
          createdAt: isoTime(createdAt),
        } as const;
      },
    }),

    defineTool({
      ...reading,
      name: 'filing_history',
      description: 'Lists what happened to a filing, with its comments, oldest first.',
      route: { method: 'get', path: '/filings/{filingId}/history' },
      input: z.strictObject({ filingId, ...pageInput }),
      output: historyPage,
      async run({ filingId, ...page }, context) {
        const { id } = await store.load(filingId, context);
        return readers.history(streamName(FILING, context.caller.tenant, id), page, describe);
      },
    }),
  ];
}
