import { isProblem, limit, systemOrigin, type Core, type Feature } from '@bpms/kernel';
import { createFeed } from './feed.ts';
import { inboxTools } from './inbox-tools.ts';
import { createInboxes, inboxStream } from './inbox.ts';
import type { Notify } from './notice.ts';

export interface Notifications {
  notify: Notify;
  feature: Feature;
}

export function createNotifications(core: Core): Notifications {
  const inboxes = createInboxes(core.log, limit(core.settings, 'notifications-per-user', 1000));
  const feed = createFeed(core, inboxes);

  return {
    async notify({ tenant, userId, ...notice }) {
      const origin = { ...systemOrigin(tenant), commandId: notice.id };
      await inboxes
        .execute(inboxStream(tenant, userId), origin, () => [{ type: 'NoticeDelivered', notice }])
        .catch((error: unknown) => {
          if (!isProblem(error, 'core.stream-erased')) throw error;
        });
    },
    feature: {
      tools: inboxTools(inboxes),
      routes: [feed.route],
      start: { gateway: feed.start },
      async *personalStreams(tenant, userId) {
        yield inboxStream(tenant, userId);
      },
    },
  };
}
