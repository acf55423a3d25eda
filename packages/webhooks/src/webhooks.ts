import { createEgress, type Egress } from '@bpms/egress';
import {
  duration,
  ifErased,
  isProblem,
  limit,
  parseStreamName,
  scanRows,
  systemOrigin,
  toProblem,
  type Feature,
  type Platform,
  type Where,
} from '@bpms/kernel';
import { createWork, type Job } from '@bpms/work';
import { z } from 'zod';
import { deliveryTools } from './delivery-tools.ts';
import {
  CATEGORY,
  deliveriesProjection,
  deliveriesTable,
  deliveryStream,
  evolveDelivery,
  type Delivery,
  type DeliveryEvent,
  type DeliveryRow,
  type Message,
} from './delivery.ts';
import { createSecrets } from './secrets.ts';

const RETRY_DELAYS = ['5s', '15s', '1m', '5m', '30m', '2h', '5h', '10h', '1d'];
/** By Standard Webhooks, the receiver's way to ask for no more. */
const GONE = '410';

export interface Webhooks {
  feature: Feature;
  /** Rejects with `egress.refused` if nothing may be delivered to this address. */
  check(url: string): Promise<void>;
  /** Resolves once the delivery is durable. The same id is queued once, so derive it from what happened. */
  send(tenant: string, id: string, message: Message): Promise<void>;
}

export function createWebhooks(platform: Platform, egress: Egress = createEgress()): Webhooks {
  const { settings, views } = platform;
  const allowPrivate = settings.file('webhooks.allow-private', z.boolean().default(false));
  const timeoutMs = settings.file('webhooks.timeout', duration.prefault('15s'));
  const delays = settings.file('webhooks.retry-delays', z.array(duration).prefault(RETRY_DELAYS));
  const fetch = egress.fetcher({ allowPrivate, timeoutMs });
  const secrets = createSecrets(platform);

  /** Only the status is read: a receiver's text is never kept or shown. */
  async function post(url: string, request: RequestInit): Promise<string> {
    try {
      const response = await fetch(url, { ...request, method: 'POST' });
      await response.body?.cancel().catch(() => undefined);
      return String(response.status);
    } catch (error) {
      request.signal?.throwIfAborted();
      return toProblem(error).code;
    }
  }

  async function attempt(job: Job<Delivery, DeliveryEvent>): Promise<void> {
    const { message } = await job.refresh();
    if (!message) return;
    const [id = ''] = parseStreamName(job.stream).ids;
    const body = JSON.stringify(message.payload);
    const headers = { 'content-type': 'application/json', ...(await secrets.sign(job.tenant, id, body)) };
    const result = await post(message.url, { headers, body, signal: job.signal });

    await job.execute(systemOrigin(job.tenant), ({ attempts, failures }) => {
      const made = { type: 'WebhookAttempted', result, count: attempts.length + 1 } as const;
      if (result.startsWith('2')) return [{ ...made, status: 'delivered' }];
      const delay = delays[failures];
      if (delay === undefined || result === GONE) return [{ ...made, status: 'failed' }];
      return [{ ...made, status: 'pending', retryAt: Date.now() + delay }];
    });
  }

  const work = createWork<Delivery, DeliveryEvent>(platform, {
    category: CATEGORY,
    service: 'operations-worker',
    concurrency: limit(settings, 'concurrent-webhooks-per-worker', 200),
    perTenant: limit(settings, 'concurrent-webhooks-per-tenant', 20),
    initial: () => ({ attempts: [], failures: 0 }),
    evolve: evolveDelivery,
    dueAt: ({ dueAt }) => dueAt,
    run: attempt,
  });

  async function* streams(
    tenant: string,
    where: Where<DeliveryRow>,
  ): AsyncGenerator<{ stream: string; userId: string }> {
    const view = await views.current(deliveriesProjection);
    for await (const rows of scanRows(view, deliveriesTable, { tenant, where, sort: 'createdAt' }))
      for (const { id, userId } of rows) yield { stream: deliveryStream(tenant, id), userId };
  }

  return {
    async check(url) {
      // A name that does not resolve now may do so by the time of the delivery, which is checked again.
      await egress.check(url, { allowPrivate }).catch((error: unknown) => {
        if (!isProblem(error, 'egress.unreachable')) throw error;
      });
    },

    async send(tenant, id, message) {
      await work
        .execute(deliveryStream(tenant, id), systemOrigin(tenant), (delivery) =>
          delivery.message ? [] : [{ type: 'WebhookQueued', ...message }],
        )
        .catch(ifErased(() => undefined));
    },

    feature: {
      tools: [...secrets.tools, ...deliveryTools(platform, work)],
      projections: [deliveriesProjection, work.projection],
      start: work.start,
      expiredStreams: (tenant, before) => streams(tenant, { status: { ne: 'pending' }, updatedAt: { lt: before } }),
      async *personalStreams(tenant, userId) {
        for await (const { stream } of streams(tenant, { userId })) yield stream;
      },
    },
  };
}
