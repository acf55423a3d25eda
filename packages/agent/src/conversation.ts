import { aggregate, streamName, type Caller, type EventLog } from '@bpms/kernel';
import type { ChatMessage } from '@bpms/models';
import { z } from 'zod';

/** More than any model's window holds. */
const REMEMBERED_CHARS = 4_000_000;
const CACHED_CHARS = 50_000_000;

/** One event holds both texts, so a turn is there whole or not at all. */
export interface TurnCompleted {
  type: 'TurnCompleted';
  turnId: string;
  question: string;
  answer: string;
}

/** The name holds the user, so nobody can reach another's conversation, or tell that it exists. */
export function conversationStream(
  { tenant, userId }: Pick<Caller, 'tenant' | 'userId'>,
  conversationId: string,
): string {
  return streamName('conversation', tenant, userId, conversationId);
}

const params = z.object({ conversationId: z.guid().toLowerCase() });

/** What the routes of one conversation share. */
export function conversationRoute(name: string): {
  path: string;
  params: typeof params;
  tag: string;
  accepts: readonly ['session'];
} {
  return { path: `/api/v1/agent/conversations/{conversationId}/${name}`, params, tag: 'agent', accepts: ['session'] };
}

export function messagesOf({ question, answer }: TurnCompleted): { role: 'user' | 'assistant'; text: string }[] {
  return [
    { role: 'user', text: question },
    { role: 'assistant', text: answer },
  ];
}

interface History {
  messages: ChatMessage[];
  chars: number;
}

function evolve(history: History, turn: TurnCompleted): History {
  history.messages.push(...messagesOf(turn));
  history.chars += turn.question.length + turn.answer.length;
  while (history.chars > REMEMBERED_CHARS)
    for (const { text } of history.messages.splice(0, 2)) history.chars -= text.length;
  return history;
}

/** A runner's memory of recent conversations, so that a long one costs only a read of its new turns. */
export function histories(log: EventLog): (stream: string) => Promise<readonly ChatMessage[]> {
  const conversations = aggregate<History, TurnCompleted>(log, {
    initial: () => ({ messages: [], chars: 0 }),
    evolve,
    cache: { max: CACHED_CHARS, sizeOf: ({ chars }) => chars + 2000 },
  });
  return async (stream) => (await conversations.load(stream)).state.messages;
}
