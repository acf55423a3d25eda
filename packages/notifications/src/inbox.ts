import { aggregate, isoTime, streamName, type Aggregate, type EventLog } from '@bpms/kernel';
import { z } from 'zod';
import type { Notice } from './notice.ts';

export const CATEGORY = 'inbox';
const CACHED_NOTIFICATIONS = 100_000;

export const notification = z.object({
  id: z.string(),
  sequence: z.int().describe('Grows with each notification of yours.'),
  type: z.string(),
  text: z.string(),
  url: z.string().optional(),
  data: z.record(z.string(), z.string()).optional(),
  createdAt: z.iso.datetime(),
  read: z.boolean(),
});
export type Notification = z.infer<typeof notification>;

export type InboxEvent =
  | { type: 'NoticeDelivered'; notice: Omit<Notice, 'tenant' | 'userId'> }
  /** Without ids, all so far. */
  | { type: 'NoticesRead'; ids?: string[] };

/** Oldest first. */
export type Inboxes = Aggregate<Notification[], InboxEvent>;

export const inboxStream = (tenant: string, userId: string): string => streamName(CATEGORY, tenant, userId);

export function createInboxes(log: EventLog, kept: number): Inboxes {
  return aggregate<Notification[], InboxEvent>(log, {
    cache: { max: CACHED_NOTIFICATIONS, sizeOf: (inbox) => inbox.length },
    initial: () => [],
    evolve(inbox, event, { revision, meta }) {
      if (event.type === 'NoticesRead') {
        const ids = event.ids && new Set(event.ids);
        return inbox.map((item) => (!item.read && (ids?.has(item.id) ?? true) ? { ...item, read: true } : item));
      }
      const createdAt = isoTime(meta.time);
      if (inbox.push({ ...event.notice, sequence: revision, createdAt, read: false }) > kept) inbox.shift();
      return inbox;
    },
  });
}
