import {
  coreProblem,
  decodeCursor,
  defineTool,
  encodeCursor,
  isoTime,
  MAX_PAGE,
  pageInput,
  pageOf,
  type Core,
  type Feature,
} from '@bpms/kernel';
import { z } from 'zod';

const AUTHORITY = 'messages.manage';
const parkedMessage = z.object({ id: z.string(), queue: z.string(), parkedAt: z.iso.datetime(), reason: z.string() });
const placeOf = ({ parkedAt, id }: z.infer<typeof parkedMessage>): string => `${parkedAt} ${id}`;

/** Lets the operator see and resend the bus messages whose handlers failed. Their content is never shown. */
export function createParkedMessages({ bus }: Core): Feature {
  const shared = { toolset: 'messages', authorities: [AUTHORITY] };
  return {
    operatorAuthorities: [AUTHORITY],
    tools: [
      defineTool({
        ...shared,
        name: 'parked_message_list',
        description: 'Lists the messages between services that failed and were set aside, oldest first.',
        behavior: 'read-only',
        route: { method: 'get', path: '/parked-messages' },
        input: z.strictObject({ ...pageInput, limit: z.int().min(1).max(MAX_PAGE).default(MAX_PAGE) }),
        output: pageOf(parkedMessage),
        async run({ limit, cursor }) {
          const after = cursor ? decodeCursor(z.string(), cursor) : '';
          const rest = (await bus.parked())
            .map((message) => ({ ...message, parkedAt: isoTime(message.parkedAt) }))
            .filter((message) => placeOf(message) > after)
            .sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
          const last = rest.length > limit && rest[limit - 1];
          return { items: rest.slice(0, limit), nextCursor: last ? encodeCursor(placeOf(last)) : null };
        },
      }),
      defineTool({
        ...shared,
        name: 'parked_message_redrive',
        description: 'Sends a parked message to its queue again. If it fails again, it is parked under a new id.',
        behavior: 'mutating',
        route: { method: 'post', path: '/parked-messages/{messageId}/redrive' },
        input: z.strictObject({ messageId: z.uuid().describe('Its id in parked_message_list.') }),
        output: z.object({ id: z.string() }),
        async run({ messageId }) {
          if (!(await bus.redrive(messageId))) throw coreProblem('core.not-found', 'No parked message has this id.');
          return { id: messageId };
        },
      }),
    ],
  };
}
