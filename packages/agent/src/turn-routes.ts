import { clientSignal, eventStreams, type EventStream } from '@bpms/http';
import { defineRoute, envelop, ifErased, toProblem, type Core, type Problem, type Route } from '@bpms/kernel';
import type { Response } from 'express';
import { z } from 'zod';
import { conversationRoute, conversationStream, type TurnCompleted } from './conversation.ts';
import type { LiveTurn, LiveTurns } from './live-turns.ts';
import { problem } from './problems.ts';
import type { Turns } from './turns.ts';

const MAX_CHARS = 10_000;
const RECENT_TURNS = 20;

export const CONVERSATION_TURN = 'agent';
export interface ConversationTurn {
  conversationId: string;
  question: string;
  /** Spares the runner a read. */
  isFirst: boolean;
}

const text = z
  .string()
  .refine((value) => value.trim() !== '', 'It must not be blank')
  .refine(
    (value) => value.length <= MAX_CHARS || [...value].length <= MAX_CHARS,
    `It may hold at most ${MAX_CHARS} characters`,
  )
  .meta({ minLength: 1, maxLength: MAX_CHARS });
const turnId = z
  .uuid()
  .optional()
  .describe('From the BPMS-Turn-Id header. By default the latest turn that is running.');
const streamed = { status: 200, contentType: 'text/event-stream' };

const nameErasure = ifErased((): never => {
  throw problem('agent.conversation-erased', 'This conversation was erased. Start another.');
});

function finish(res: Response, events: EventStream, failure?: Problem): void {
  // `error` promises that nothing was kept. When nobody can say, the connection is cut instead.
  if (failure?.code === 'core.outcome-unknown') return void res.destroy();
  events.send(failure ? 'error' : 'done', failure ?? {});
  events.end();
}

/** Sending a message, and coming back to or cancelling its turn. */
export function turnRoutes({ log, settings }: Core, turns: Turns, liveTurns: LiveTurns): Route[] {
  const openStream = eventStreams(settings);
  const begin = (res: Response, id: string): EventStream => openStream(res.setHeader('bpms-turn-id', id));

  return [
    defineRoute({
      ...conversationRoute('messages'),
      method: 'post',
      operationId: 'sendAgentMessage',
      summary: 'Sends a message, and streams the answer as `message` events and then `done` or `error`.',
      body: z.object({ text }),
      response: streamed,
      async handle({ caller, params: { conversationId }, body: { text: question }, res }) {
        const stream = conversationStream(caller, conversationId);
        const earlier = await log.read(stream, { limit: 1 }).catch(nameErasure);
        const origin = { tenant: caller.tenant, actor: caller.userId, surface: 'agent' } as const;
        let live = undefined as LiveTurn | undefined;
        try {
          await turns.run(caller, {
            kind: CONVERSATION_TURN,
            surface: 'agent',
            payload: { conversationId, question, isFirst: earlier.length === 0 } satisfies ConversationTurn,
            onAccepted({ turnId, cancel }) {
              const events = begin(res, turnId);
              live = liveTurns.open(stream, turnId, cancel);
              const detach = live.attach({
                onText: (piece) => events.sendText('message', piece),
                onEnd: (failure) => finish(res, events, failure),
              });
              if (res.destroyed) detach();
              else res.on('close', detach);
            },
            onText: (piece) => live?.push(piece),
            async beforeStore({ answer }) {
              if (!answer.trim()) throw problem('agent.empty-answer', 'The model gave no answer.');
              await live?.attended();
            },
            store({ turnId, answer }) {
              const turn: TurnCompleted = { type: 'TurnCompleted', turnId, question, answer };
              return log.append(stream, 'any', envelop(origin, [turn])).catch(nameErasure);
            },
          });
          live?.end();
        } catch (error) {
          if (!live) throw error;
          live.end(toProblem(error));
        }
      },
    }),

    defineRoute({
      ...conversationRoute('stream'),
      method: 'get',
      operationId: 'attachAgentTurn',
      summary: 'Streams the rest of a turn whose connection dropped, in the same format.',
      query: z.object({
        turnId,
        offset: z.int().min(0).default(0).describe('The length of the text you have, in UTF-16 code units.'),
      }),
      response: streamed,
      async handle({ caller, params, query: { turnId, offset }, res }) {
        const stream = conversationStream(caller, params.conversationId);
        let events = undefined as EventStream | undefined;

        async function replayStored(): Promise<boolean> {
          const recent = turnId
            ? await log.read<TurnCompleted>(stream, { backwards: true, limit: RECENT_TURNS }).catch(nameErasure)
            : [];
          const stored = recent.find(({ event }) => event.turnId === turnId)?.event;
          if (!stored) return false;
          const replay = begin(res, stored.turnId);
          if (offset < stored.answer.length) replay.sendText('message', stored.answer.slice(offset));
          finish(res, replay);
          return true;
        }

        if (await replayStored()) return;
        try {
          await liveTurns.follow({ stream, turnId }, offset, clientSignal(res), {
            found: (id) => (events = begin(res, id)),
            text: (piece) => events?.sendText('message', piece),
          });
          if (events) finish(res, events);
        } catch (error) {
          if (events) finish(res, events, toProblem(error));
          // It may have ended while it was looked for.
          else if (!(await replayStored())) throw error;
        }
      },
    }),

    defineRoute({
      ...conversationRoute('cancel'),
      method: 'post',
      operationId: 'cancelAgentTurn',
      summary: 'Cancels a running turn, and answers once it has ended with nothing kept.',
      body: z.object({ turnId }),
      response: { status: 204 },
      handle: ({ caller, params, body }) =>
        liveTurns.cancel({ stream: conversationStream(caller, params.conversationId), turnId: body.turnId }),
    }),
  ];
}
