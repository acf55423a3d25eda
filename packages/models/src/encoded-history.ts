import type { ChatMessage } from './chat-model.ts';

const BLOCK = 32;

/**
 * Encodes messages as JSON list items, each after a comma. A conversation sends the same history turn after turn, so
 * full blocks of it are kept encoded for as long as their first message lives.
 */
export function historyEncoder(
  toWire: (message: ChatMessage) => object,
): (messages: readonly ChatMessage[]) => Buffer[] {
  const blocks = new WeakMap<ChatMessage, { messages: readonly ChatMessage[]; bytes: Buffer }>();

  return (messages) => {
    const parts: Buffer[] = [];
    let pending: ChatMessage[] = [];
    function flush(): void {
      const [first] = pending;
      if (!first) return;
      const bytes = Buffer.from(`,${JSON.stringify(pending.map(toWire)).slice(1, -1)}`);
      if (pending.length === BLOCK) blocks.set(first, { messages: pending, bytes });
      parts.push(bytes);
      pending = [];
    }

    for (let index = 0, message; (message = messages[index]);) {
      const block = blocks.get(message);
      if (block?.messages.every((kept, offset) => kept === messages[index + offset])) {
        flush();
        parts.push(block.bytes);
        index += BLOCK;
      } else {
        if (pending.push(message) === BLOCK) flush();
        index++;
      }
    }
    flush();
    return parts;
  };
}
