import { defineProjection, parseStreamName, startOf, type StreamErased, type Table } from '@bpms/kernel';
import type { TurnCompleted } from './conversation.ts';

const TITLE_CHARS = 80;

export interface ConversationRow {
  /** `userId:conversationId`. */
  id: string;
  userId: string;
  title: string;
  createdAt: number;
  updatedAt: number;
}

export const conversationsTable: Table<ConversationRow> = {
  name: 'conversations',
  fields: { userId: 'string', updatedAt: 'number' },
  indexes: [['userId', 'updatedAt']],
};

export const conversationsProjection = defineProjection<TurnCompleted | StreamErased>({
  name: 'conversations',
  version: 1,
  categories: ['conversation'],
  tables: [conversationsTable],
  project({ event, stream, revision, meta }, rows) {
    const { ids } = parseStreamName(stream);
    const id = ids.join(':');
    if (event.type === 'StreamErased') return rows.delete(conversationsTable, id);
    if (revision > 0) return rows.set(conversationsTable, id, { updatedAt: meta.time });
    const title = startOf(event.question, TITLE_CHARS).replace(/\s+/g, ' ').trim();
    rows.set(conversationsTable, id, { userId: ids[0], title, createdAt: meta.time, updatedAt: meta.time });
  },
});
