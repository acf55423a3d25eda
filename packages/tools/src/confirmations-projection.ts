import { defineProjection, parseStreamName, type StreamErased, type Table } from '@bpms/kernel';
import type { ConfirmationEvent, Summary } from './confirmation.ts';

export interface ConfirmationRow extends Summary {
  id: string;
  userId: string;
  tool: string;
  surface: string;
  targetCount: number;
  expiresAt: number;
  decided: boolean;
}

export const confirmationsTable: Table<ConfirmationRow> = {
  name: 'confirmations',
  fields: { userId: 'string', expiresAt: 'number', decided: 'boolean' },
  indexes: [['userId', 'expiresAt']],
};

export const confirmationsProjection = defineProjection<ConfirmationEvent | StreamErased>({
  name: 'confirmations',
  version: 2,
  categories: ['confirmation', 'pinned'],
  tables: [confirmationsTable],
  project({ event, stream, revision, meta }, rows) {
    const { category, ids } = parseStreamName(stream);
    const [id = ''] = ids;
    if (category === 'pinned') {
      // The input is stored first. If the request never follows, erasure and retention still find it by this row.
      if (revision === 0) rows.set(confirmationsTable, id, { userId: meta.actor, expiresAt: meta.time });
      return;
    }
    switch (event.type) {
      case 'ConfirmationRequested': {
        const {
          call: { credential, tool, surface },
          summary,
          person,
          targetCount,
          expiresAt,
        } = event;
        return rows.set(confirmationsTable, id, {
          userId: credential.userId,
          tool,
          surface,
          summary,
          person,
          targetCount,
          expiresAt,
          decided: false,
        });
      }
      case 'ConfirmationApproved':
      case 'ConfirmationDeclined':
        return rows.set(confirmationsTable, id, { decided: true });
      case 'StreamErased':
        return rows.delete(confirmationsTable, id);
    }
  },
});
