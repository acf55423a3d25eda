import { pipeline } from 'node:stream/promises';
import { eventStreams, type EventStream } from '@bpms/http';
import {
  defineRoute,
  envelop,
  findPage,
  isProblem,
  pageInput,
  pageOf,
  toProblem,
  type Core,
  type Route,
} from '@bpms/kernel';
import { z } from 'zod';
import { conversationStream, messagesOf, type TurnCompleted } from './conversation.ts';
import { conversationsProjection, conversationsTable } from './conversations-projection.ts';
import { problem } from './problems.ts';
import type { Turns } from './turns.ts';

const MAX_CHARS = 10_000;
const TURNS_PER_READ = 100;

export const CONVERSATION_TURN = 'agent';
export interface ConversationTurn {
  conversationId: string;
  question: string;
  /** Spares the runner a read. */
  isFirst: boolean;
}

const shared = { tag: 'agent', accepts: ['session'] } as const;
const messages = {
  path: '/api/v1/agent/conversations/{conversationId}/messages',
  params: z.object({ conversationId: z.guid().toLowerCase() }),
};
const text = z
  .string()
  .refine((value) => value.trim() !== '', 'It must not be blank')
  .refine(
    (value) => value.length <= MAX_CHARS || [...value].length <= MAX_CHARS,
    `It may hold at most ${MAX_CHARS} characters`,
  )
  .meta({ minLength: 1, maxLength: MAX_CHARS });

function nameErasure(error: unknown): never {
  throw isProblem(error, 'core.stream-erased')
    ? problem('agent.conversation-erased', 'This conversation was erased. Start another.')
    : error;
}

export function conversationRoutes({ log, settings, views }: Core, turns: Turns): Route[] {
  const openStream = eventStreams(settings);

  /** The history as JSON, a few turns at a time, since it has no bound. An erased one reads as empty. */
  async function* historyJson(stream: string): AsyncGenerator<string> {
    for (let from = 0; ; from += TURNS_PER_READ) {
      const page = await log.read<TurnCompleted>(stream, { from, limit: TURNS_PER_READ }).catch((error: unknown) => {
        if (isProblem(error, 'core.stream-erased')) return [];
        throw error;
      });
      const items = JSON.stringify(page.flatMap(({ event }) => messagesOf(event))).slice(1, -1);
      yield from === 0 ? `{"items":[${items}` : items && `,${items}`;
      if (page.length < TURNS_PER_READ) break;
    }
    yield ']}';
  }

  return [
    defineRoute({
      ...shared,
      ...messages,
      method: 'post',
      operationId: 'sendAgentMessage',
      summary: 'Sends a message, and streams the answer as `message` events and then `done` or `error`.',
      body: z.object({ text }),
      response: { status: 200, contentType: 'text/event-stream' },
      async handle({ caller, params: { conversationId }, body: { text: question }, res }) {
        const stream = conversationStream(caller, conversationId);
        const earlier = await log.read(stream, { limit: 1 }).catch(nameErasure);
        const origin = { tenant: caller.tenant, actor: caller.userId, surface: 'agent' } as const;
        let events = undefined as EventStream | undefined;
        try {
          await turns.run(caller, res, {
            kind: CONVERSATION_TURN,
            surface: 'agent',
            payload: { conversationId, question, isFirst: earlier.length === 0 } satisfies ConversationTurn,
            onAccepted: () => (events = openStream(res)),
            onText: (piece) => events?.sendText('message', piece),
            async store({ turnId, answer }) {
              if (!answer.trim()) throw problem('agent.empty-answer', 'The model gave no answer.');
              const turn: TurnCompleted = { type: 'TurnCompleted', turnId, question, answer };
              await log.append(stream, 'any', envelop(origin, [turn])).catch(nameErasure);
            },
          });
          events?.send('done', {});
        } catch (error) {
          // `error` promises that nothing was kept. When the log cannot say, the connection is cut instead.
          if (!events || isProblem(error, 'core.outcome-unknown')) throw error;
          events.send('error', toProblem(error));
        }
        events?.end();
      },
    }),

    defineRoute({
      ...shared,
      ...messages,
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
      ...shared,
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
          createdAt: new Date(createdAt).toISOString(),
          updatedAt: new Date(updatedAt).toISOString(),
        }));
        return { ...page, items };
      },
    }),
  ];
}
