import { logFeeds } from '@bpms/http';
import { defineRoute, limit, type Core, type Route, type Stop } from '@bpms/kernel';
import { CATEGORY, inboxStream, type Inboxes } from './inbox.ts';

export function createFeed(core: Core, inboxes: Inboxes): { route: Route; start: () => Promise<Stop> } {
  const { access, audit, settings } = core;
  const feeds = logFeeds(core, CATEGORY, limit(settings, 'notification-feeds-per-user', 1000));

  const route = defineRoute({
    method: 'get',
    path: '/api/v1/notifications/stream',
    operationId: 'notification_stream',
    tag: 'operations',
    summary: 'Sends your new notifications as server-sent events. Last-Event-ID resumes after that sequence.',
    accepts: ['session', 'oidc'],
    response: { status: 200, contentType: 'text/event-stream' },
    async handle({ caller, req, res }) {
      const { tenant, userId, credential } = caller;
      const stream = inboxStream(tenant, userId);
      await audit.record({
        tenant,
        credential,
        surface: 'rest',
        tool: 'notification_stream',
        outcome: 'succeeded',
        address: req.ip,
      });
      const resumed = /^-?\d+$/.exec(req.get('last-event-id') ?? '');
      let sent = resumed ? Number(resumed[0]) : (await inboxes.load(stream)).revision;
      let greeted = false;

      await feeds.serve(res, caller, stream, async (events) => {
        if (!greeted) events.send('ready', {}, sent);
        greeted = true;
        const news = (await inboxes.load(stream)).state.filter(({ sequence }) => sequence > sent);
        await access.resolve(credential);
        for (const item of news) events.send('notification', item, (sent = item.sequence));
        return false;
      });
    },
  });

  return { route, start: feeds.start };
}
