import { defineProjection, parseStreamName, type StreamErased, type Table } from '@bpms/kernel';
import type { ChatEvent } from './chat.ts';

export interface ChatRow {
  /** `userId:chatId`. */
  id: string;
  userId: string;
  chatId: string;
  createdAt: number;
  updatedAt: number;
}

export const chatsTable: Table<ChatRow> = {
  name: 'chats',
  fields: { userId: 'string', updatedAt: 'number' },
  indexes: [['userId', 'updatedAt']],
};

export const chatsProjection = defineProjection<ChatEvent | StreamErased>({
  name: 'chats',
  version: 1,
  categories: ['chat'],
  tables: [chatsTable],
  project({ event, stream, meta: { time } }, rows) {
    const { ids } = parseStreamName(stream);
    const [id, userId, chatId] = [ids.join(':'), ...ids];
    if (event.type === 'StreamErased') return rows.delete(chatsTable, id);
    rows.set(chatsTable, id, {
      userId,
      chatId,
      updatedAt: time,
      ...(event.type === 'ChatStarted' && { createdAt: time }),
    });
  },
});
