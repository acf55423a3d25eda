import {
  defineProblems,
  defineTool,
  findPage,
  ifErased,
  isoTime,
  pageInput,
  pageOf,
  SIGNED_IN,
  type Caller,
  type Platform,
  type Tool,
} from '@bpms/kernel';
import type { Work } from '@bpms/work';
import { z } from 'zod';
import {
  deliveriesProjection,
  deliveriesTable,
  deliveryStream,
  STATUSES,
  type Delivery,
  type DeliveryEvent,
  type Message,
} from './delivery.ts';

const problem = defineProblems({ 'webhook.not-found': 404 });

// An address can hold a secret, so no model sees one.
const shared = { toolset: 'webhooks', authorities: [SIGNED_IN], sessionOnly: true };
const byId = z.strictObject({ deliveryId: z.uuid().toLowerCase() });
const card = z.object({ deliveryId: z.string(), subjectId: z.string(), url: z.string(), status: z.enum(STATUSES) });

const seesAll = ({ authorities }: Caller): boolean => authorities.has('webhooks.manage');

export function deliveryTools({ views }: Platform, work: Work<Delivery, DeliveryEvent>): Tool[] {
  async function find(caller: Caller, deliveryId: string): Promise<Delivery & Message> {
    const delivery = await work.load(deliveryStream(caller.tenant, deliveryId)).catch(ifErased(() => undefined));
    if (!delivery?.message || !(delivery.message.userId === caller.userId || seesAll(caller)))
      throw problem('webhook.not-found', 'No delivery has this id.');
    return { ...delivery, ...delivery.message };
  }

  return [
    defineTool({
      ...shared,
      name: 'webhook_delivery_list',
      description: "Lists your webhook deliveries or, with webhooks.manage, everyone's. The latest come first.",
      behavior: 'read-only',
      route: { method: 'get', path: '/webhooks/deliveries' },
      input: z.strictObject({
        subjectId: z.uuid().toLowerCase().optional().describe("Such as a run's agentId."),
        status: z.enum(STATUSES).optional(),
        ...pageInput,
      }),
      output: pageOf(
        card.extend({
          type: z.string(),
          attempts: z.int(),
          lastResult: z.string().nullable(),
          createdAt: z.iso.datetime(),
        }),
      ),
      async run({ subjectId, status, ...request }, { caller }) {
        const where = { subjectId, status, userId: seesAll(caller) ? undefined : caller.userId };
        const query = { tenant: caller.tenant, where, sort: 'createdAt', descending: true } as const;
        const page = await findPage(await views.current(deliveriesProjection), deliveriesTable, query, request);
        return {
          ...page,
          items: page.items.map((row) => ({ ...row, deliveryId: row.id, createdAt: isoTime(row.createdAt) })),
        };
      },
    }),

    defineTool({
      ...shared,
      name: 'webhook_delivery_get',
      description: 'Reads a webhook delivery, with its payload and each attempt.',
      behavior: 'read-only',
      route: { method: 'get', path: '/webhooks/deliveries/{deliveryId}' },
      input: byId,
      output: card.extend({
        payload: z.looseObject({}),
        attempts: z.array(z.object({ time: z.iso.datetime(), result: z.string() })),
        retryAt: z.iso.datetime().nullable(),
      }),
      async run({ deliveryId }, { caller }) {
        const { attempts, dueAt, ...delivery } = await find(caller, deliveryId);
        return {
          ...delivery,
          deliveryId,
          status: (dueAt === undefined && attempts.at(-1)?.status) || 'pending',
          attempts: attempts.map(({ time, result }) => ({ time: isoTime(time), result })),
          retryAt: dueAt ? isoTime(dueAt) : null,
        };
      },
    }),

    defineTool({
      ...shared,
      name: 'webhook_redeliver',
      description: 'Sends a webhook again now, with the same id and payload.',
      behavior: 'mutating',
      route: { method: 'post', path: '/webhooks/deliveries/{deliveryId}/redelivery', status: 202 },
      input: byId,
      output: z.object({ deliveryId: z.string() }),
      async run({ deliveryId }, { caller, origin }) {
        await find(caller, deliveryId);
        await work.execute(deliveryStream(caller.tenant, deliveryId), origin, ({ dueAt }) =>
          dueAt === 0 ? [] : [{ type: 'WebhookRequeued' }],
        );
        return { deliveryId };
      },
    }),
  ];
}
