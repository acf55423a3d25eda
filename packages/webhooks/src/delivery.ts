import { defineProjection, parseStreamName, streamName, type StreamErased, type Table } from '@bpms/kernel';

export const CATEGORY = 'webhook';
export const STATUSES = ['pending', 'delivered', 'failed'] as const;
type Status = (typeof STATUSES)[number];

export const deliveryStream = (tenant: string, id: string): string => streamName(CATEGORY, tenant, id);

export interface Message {
  /** Whose work it reports. They may see and repeat the delivery, and it is erased with them. */
  userId: string;
  /** The id of what it is about. */
  subjectId: string;
  url: string;
  payload: { type: string; timestamp: string; data: object };
}

export interface Attempt {
  /** The receiver's HTTP status, or the code of the problem that kept it from answering. */
  result: string;
  status: Status;
  /** How many attempts there have been, this one included. */
  count: number;
  retryAt?: number;
}

export type DeliveryEvent =
  ({ type: 'WebhookQueued' } & Message) | ({ type: 'WebhookAttempted' } & Attempt) | { type: 'WebhookRequeued' };

export interface Delivery {
  message?: Message;
  attempts: (Attempt & { time: number })[];
  /** Since it was last queued. */
  failures: number;
  dueAt?: number;
}

export function evolveDelivery(delivery: Delivery, event: DeliveryEvent, { time }: { time: number }): Delivery {
  switch (event.type) {
    case 'WebhookQueued':
      return { ...delivery, message: event, dueAt: 0 };
    case 'WebhookRequeued':
      return { ...delivery, failures: 0, dueAt: 0 };
    case 'WebhookAttempted': {
      const attempts = [...delivery.attempts, { ...event, time }];
      return { ...delivery, attempts, failures: delivery.failures + 1, dueAt: event.retryAt };
    }
  }
}

export interface DeliveryRow extends Omit<Message, 'payload'> {
  id: string;
  type: string;
  status: Status;
  attempts: number;
  lastResult: string | null;
  createdAt: number;
  updatedAt: number;
}

export const deliveriesTable: Table<DeliveryRow> = {
  name: 'deliveries',
  fields: { userId: 'string', subjectId: 'string', status: 'string', createdAt: 'number', updatedAt: 'number' },
  indexes: [['createdAt'], ['userId', 'createdAt'], ['subjectId', 'createdAt']],
};

export const deliveriesProjection = defineProjection<DeliveryEvent | StreamErased>({
  name: 'webhook_deliveries',
  version: 1,
  categories: [CATEGORY],
  tables: [deliveriesTable],
  project({ stream, event, meta: { time } }, rows) {
    const [id = ''] = parseStreamName(stream).ids;
    const set = (fields: Partial<DeliveryRow>): void => rows.set(deliveriesTable, id, { ...fields, updatedAt: time });
    switch (event.type) {
      case 'WebhookQueued': {
        const { userId, subjectId, url, payload } = event;
        const fresh = { status: 'pending', attempts: 0, lastResult: null, createdAt: time } as const;
        return set({ ...fresh, userId, subjectId, url, type: payload.type });
      }
      case 'WebhookAttempted':
        return set({ status: event.status, attempts: event.count, lastResult: event.result });
      case 'WebhookRequeued':
        return set({ status: 'pending' });
      case 'StreamErased':
        return rows.delete(deliveriesTable, id);
    }
  },
});
