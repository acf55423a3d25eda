import { decodeCursor, defineTool, encodeCursor, pageInput, pageOf, SIGNED_IN, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { inboxStream, notification, type Inboxes, type Notification } from './inbox.ts';

const common = { toolset: 'operations', authorities: [SIGNED_IN] };
const unreadIn = (inbox: Notification[]): Notification[] => inbox.filter(({ read }) => !read);

export function inboxTools(inboxes: Inboxes): Tool[] {
  return [
    defineTool({
      ...common,
      name: 'notification_list',
      description: 'Lists your notifications, newest first, such as those for operations that have ended.',
      behavior: 'read-only',
      route: { method: 'get', path: '/notifications' },
      input: z.strictObject({ unread: z.boolean().optional().describe('Only the unread ones.'), ...pageInput }),
      output: pageOf(notification).extend({ unreadCount: z.int() }),
      async run({ unread, cursor, limit = 50 }, { caller }) {
        const before = cursor ? decodeCursor(z.int(), cursor) : Infinity;
        const { state } = await inboxes.load(inboxStream(caller.tenant, caller.userId));
        const rest = (unread ? unreadIn(state) : state).filter(({ sequence }) => sequence < before).reverse();
        const nextCursor = rest.length > limit ? encodeCursor(rest[limit - 1]?.sequence) : null;
        return { items: rest.slice(0, limit), nextCursor, unreadCount: unreadIn(state).length };
      },
    }),

    defineTool({
      ...common,
      name: 'notification_mark_read',
      description: 'Marks notifications of yours as read.',
      behavior: 'mutating',
      route: { method: 'post', path: '/notifications/read' },
      input: z.strictObject({ ids: z.array(z.uuid()).max(500).optional().describe('By default, all of them.') }),
      output: z.object({ unreadCount: z.int() }),
      async run({ ids }, { caller, origin }) {
        const inbox = await inboxes.execute(inboxStream(caller.tenant, caller.userId), origin, (state) =>
          unreadIn(state).some(({ id }) => ids?.includes(id) ?? true) ? [{ type: 'NoticesRead', ids }] : [],
        );
        return { unreadCount: unreadIn(inbox).length };
      },
    }),
  ];
}
