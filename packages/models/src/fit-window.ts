import type { ChatMessage, ModelRequest } from './chat-model.ts';
import { perToolList } from './tool-calls.ts';
import { BYTES_PER_TOKEN, tokensIn } from './usage.ts';

/** Tool definitions are English words. Overrating them would refuse a prompt that fits. */
const TOOL_BYTES_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 5;
/** Of the room that the prompt leaves. The rest is for the turn's tool results. */
const HISTORY_SHARE = 0.75;
const CUT_NOTICE = '\n[Cut to fit the context window. Ask for less at a time.]';

const toolTokens = perToolList((tools) => Math.ceil(Buffer.byteLength(JSON.stringify(tools)) / TOOL_BYTES_PER_TOKEN));

export function tokensOf(message: ChatMessage): number {
  const calls = message.role === 'assistant' && message.toolCalls ? tokensIn(JSON.stringify(message.toolCalls)) : 0;
  return TOKENS_PER_MESSAGE + tokensIn(message.text) + calls;
}

const sum = (messages: readonly ChatMessage[]): number => messages.reduce((n, message) => n + tokensOf(message), 0);

export interface Fitted {
  messages: ChatMessage[];
  /** An estimate, of the whole prompt. */
  tokens: number;
  /** What could not be left out: the system prompt, the tools and the person's last message. */
  fixedTokens: number;
}

/**
 * Leaves out whole turns, oldest first, so a call always keeps its result. If the current turn alone is too long, its
 * tool results are cut, oldest first. Undefined if even that is not enough. It reads only the messages that it keeps.
 */
export function fitWindow(
  { system, tools, messages }: Pick<ModelRequest, 'system' | 'tools' | 'messages'>,
  budget: number,
): Fitted | undefined {
  const question = Math.max(
    0,
    messages.findLastIndex(({ role }) => role === 'user'),
  );
  const turn = messages.slice(question);
  const fixedTokens = tokensIn(system) + toolTokens(tools) + sum(turn.slice(0, 1));
  let tokens = fixedTokens + sum(turn.slice(1));

  for (const [index, message] of turn.entries()) {
    if (tokens <= budget) break;
    if (message.role !== 'tool' || message.text.length <= CUT_NOTICE.length) continue;
    const keep = (tokensIn(message.text) - tokensIn(CUT_NOTICE) - (tokens - budget) - 1) * BYTES_PER_TOKEN;
    const cut = { ...message, text: Buffer.from(message.text).toString('utf8', 0, Math.max(0, keep)) + CUT_NOTICE };
    tokens += tokensOf(cut) - tokensOf(message);
    turn[index] = cut;
  }
  if (tokens > budget) return undefined;

  // The share keeps the history the same from step to step, which prompt caches and signed reasoning depend on.
  const room = Math.min((budget - fixedTokens) * HISTORY_SHARE, budget - tokens);
  let [first, kept, seen] = [question, 0, 0];
  for (let index = question - 1; index >= 0; index--) {
    const message = messages[index] as ChatMessage;
    seen += tokensOf(message);
    if (seen > room) break;
    if (message.role === 'user') [first, kept] = [index, seen];
  }
  return { messages: messages.slice(first, question).concat(turn), tokens: tokens + kept, fixedTokens };
}
