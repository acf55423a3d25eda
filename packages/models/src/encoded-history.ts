import type { ChatMessage } from './chat-model.ts';

const BLOCK = 32;

/** A question after a finished answer. No protocol joins or pairs anything across that. */
function startsTurn(messages: readonly ChatMessage[], index: number): boolean {
  const before = messages[index - 1];
  return (
    messages[index]?.role === 'user' && before?.role === 'assistant' && !before.toolCalls && before.text.trim() !== ''
  );
}

/** Items of a JSON list, each followed by a comma. */
export const listItems = (items: readonly object[]): Buffer =>
  Buffer.from(items.length > 0 ? `${JSON.stringify(items).slice(1, -1)},` : '');

/**
 * Splits off the earlier part of a long conversation, as `listItems`. A conversation sends the same history turn after
 * turn, so full blocks of it are kept encoded for as long as their first message lives.
 */
export function historyEncoder(
  toWire: (messages: readonly ChatMessage[]) => object[],
): (messages: readonly ChatMessage[]) => { earlier: Buffer[]; latest: readonly ChatMessage[] } {
  const blocks = new WeakMap<ChatMessage, { messages: readonly ChatMessage[]; bytes: Buffer }>();

  return (messages) => {
    const earlier: Buffer[] = [];
    let from = 0;
    function encodeUpTo(end: number): void {
      const part = messages.slice(from, end);
      if (!part[0]) return;
      const bytes = listItems(toWire(part));
      if (part.length >= BLOCK) blocks.set(part[0], { messages: part, bytes });
      earlier.push(bytes);
      from = end;
    }

    for (let index = 0, message; (message = messages[index]); index++) {
      if (index > 0 && !startsTurn(messages, index)) continue;
      const block = blocks.get(message);
      const end = index + (block?.messages.length ?? 0);
      if (block?.messages.every((kept, offset) => kept === messages[index + offset]) && startsTurn(messages, end)) {
        encodeUpTo(index);
        earlier.push(block.bytes);
        [from, index] = [end, end - 1];
      } else if (index - from >= BLOCK) encodeUpTo(index);
    }
    return { earlier, latest: messages.slice(from) };
  };
}
