import { randomBytes } from 'node:crypto';
import { startOf, streamName, type Caller, type Recorded } from '@bpms/kernel';
import { chatNotFound } from '../problems.ts';

const TITLE_CHARS = 80;

export type Owner = Pick<Caller, 'tenant' | 'userId'>;

export interface Turn {
  question: string;
  answer: string;
  bpmnXml?: string;
}

/** A proposal and any long text are in the turn's own content stream. Its event then holds only their beginnings. */
export interface TurnSummary {
  turnId: string;
  question: string;
  answer: string;
  hasProposal: boolean;
  hasContent: boolean;
}

export type ChatChange =
  | { type: 'ChatStarted' }
  | { type: 'ChatRenamed' }
  /** Comes before the content is written, so that no content stream is unknown to an erasure. */
  | { type: 'ContentAnnounced'; turnId: string }
  | ({ type: 'TurnAdded' } & TurnSummary)
  /** Nothing more is announced. Erasure follows. */
  | { type: 'ChatClosed' };

/** Each event holds the title, so a list reads one event a chat, and no text reaches the read store. */
export type ChatEvent = ChatChange & { title: string | null };

export interface Chat {
  status: 'absent' | 'open' | 'closed';
  title: string | null;
  createdAt: number;
  updatedAt: number;
  turns: (TurnSummary & { time: number })[];
  /** The ids of the turns that may have a content stream. */
  contents: string[];
}

export const initialChat = (): Chat => ({
  status: 'absent',
  title: null,
  createdAt: 0,
  updatedAt: 0,
  turns: [],
  contents: [],
});

export function evolveChat(chat: Chat, event: ChatEvent, { meta: { time } }: Recorded<ChatEvent>): Chat {
  if (event.type === 'ChatStarted') Object.assign(chat, { status: 'open', createdAt: time });
  if (event.type === 'ContentAnnounced') chat.contents.push(event.turnId);
  if (event.type === 'TurnAdded') chat.turns.push({ ...event, time });
  if (event.type === 'ChatClosed') chat.status = 'closed';
  return Object.assign(chat, { title: event.title, updatedAt: time });
}

/** AG-UI sends a thread id with every run, so a stored chat's id must be told from one that the editor made up. */
export const newChatId = (): string => `chat_${randomBytes(16).toString('hex')}`;
export const isChatId = (id: string): boolean => /^chat_[0-9a-f]{32}$/.test(id);

/** The name holds the user, so nobody can reach another's chat, or tell that it exists. */
export function chatStream({ tenant, userId }: Owner, chatId: string): string {
  if (!isChatId(chatId)) throw chatNotFound();
  return streamName('chat', tenant, userId, chatId);
}

export const contentStream = (tenant: string, turnId: string): string => streamName('chatcontent', tenant, turnId);

export const titleOf = (question: string): string => startOf(question.trim(), TITLE_CHARS).replace(/\s+/g, ' ').trim();
