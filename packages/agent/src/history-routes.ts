import { pipeline } from 'node:stream/promises';
import { defineRoute, findPage, ifErased, isoTime, pageInput, pageOf, type Core, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { conversationRoute, conversationStream, messagesOf, type TurnCompleted } from './conversation.ts';
import { conversationsProjection, conversationsTable } from './conversations-projection.ts';

const TURNS_PER_READ = 100;

export function historyRoutes({ log, views }: Core): Route[] {
  /** The history as JSON, a few turns at a time, since it has no bound. An erased one reads as empty. */
  async function* historyJson(stream: string): AsyncGenerator<string> {
    for (let from = 0; ; from += TURNS_PER_READ) {
      const page = await log.read<TurnCompleted>(stream, { from, limit: TURNS_PER_READ }).catch(ifErased(() => []));
      const items = JSON.stringify(page.flatMap(({ event }) => messagesOf(event))).slice(1, -1);
      yield from === 0 ? `{"items":[${items}` : items && `,${items}`;
      if (page.length < TURNS_PER_READ) break;
    }
    yield ']}';
  }

  return [
    defineRoute({
      ...conversationRoute('messages'),
      method: 'get',
      operationId: 'listAgentMessages',
      summary: 'Reads your messages and the answers, in order.',
      response: {
        status: 200,
        schema: z.object({ items: z.array(z.object({ role: z.enum(['user', 'assistant']), text: z.string() })) }),
      },
      async handle({ caller, params, res }) {
        const parts = historyJson(conversationStream(caller, params.conversationId));
        const first = await parts.next();
        res.writeHead(200, { 'content-type': 'application/json' }).write(first.value);
        await pipeline(parts, res);
      },
    }),

    defineRoute({
      tag: 'agent',
      accepts: ['session'],
      method: 'get',
      path: '/api/v1/agent/conversations',
      operationId: 'listAgentConversations',
      summary: 'Lists your conversations, the latest first.',
      query: z.object(pageInput),
      response: {
        status: 200,
        schema: pageOf(
          z.object({
            conversationId: z.string(),
            title: z.string(),
            createdAt: z.iso.datetime(),
            updatedAt: z.iso.datetime(),
          }),
        ),
      },
      async handle({ caller: { tenant, userId }, query }) {
        const view = await views.current(conversationsProjection);
        const page = await findPage(
          view,
          conversationsTable,
          { tenant, where: { userId }, sort: 'updatedAt', descending: true },
          query,
        );
        const items = page.items.map(({ id, title, createdAt, updatedAt }) => ({
          conversationId: id.slice(userId.length + 1),
          title,
          createdAt: isoTime(createdAt),
          updatedAt: isoTime(updatedAt),
        }));
        return { ...page, items };
      },
    }),
  ];
}
