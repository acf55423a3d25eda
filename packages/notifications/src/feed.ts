import { clientSignal, eventStreams } from '@bpms/http';
import {
  background,
  coreProblem,
  defineRoute,
  isProblem,
  limit,
  pause,
  repeat,
  type Core,
  type Route,
  type Stop,
} from '@bpms/kernel';
import { CATEGORY, inboxStream, type Inboxes } from './inbox.ts';

/** Nothing is sent without a check. This one only closes the silent feeds of people who have signed out. */
const IDLE_CHECK_MS = 60_000;

/** One subscription to the log wakes all of a gateway's feeds, and each then reads its own inbox. */
export function createFeed(
  { access, audit, log, logger, settings }: Core,
  inboxes: Inboxes,
): { route: Route; start: () => Promise<Stop> } {
  const openStream = eventStreams(settings);
  const maxFeeds = limit(settings, 'notification-feeds-per-user', 1000);
  const listeners = new Map<string, Set<() => void>>();
  let closing = false;

  async function start(): Promise<Stop> {
    let after = await log.head([CATEGORY]);
    const stop = background((signal) =>
      repeat({ name: 'The notification feed', intervalMs: 1000, signal, logger }, async () => {
        for await (const { events, position } of log.subscribe({ after, categories: [CATEGORY], signal })) {
          for (const { stream } of events) listeners.get(stream)?.forEach((wake) => wake());
          after = position;
        }
      }),
    );
    return () => {
      closing = true;
      for (const wakes of listeners.values()) wakes.forEach((wake) => wake());
      return stop();
    };
  }

  const route = defineRoute({
    method: 'get',
    path: '/api/v1/notifications/stream',
    operationId: 'notification_stream',
    tag: 'operations',
    summary: 'Sends your new notifications as server-sent events. Last-Event-ID resumes after that sequence.',
    accepts: ['session', 'oidc'],
    response: { status: 200, contentType: 'text/event-stream' },
    async handle({ caller: { tenant, userId, credential }, req, res }) {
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

      const wakes = listeners.get(stream) ?? new Set();
      if (wakes.size >= maxFeeds) throw coreProblem('core.rate-limited', `One user may hold ${maxFeeds} feeds open.`);
      let alarm = new AbortController();
      const wake = (): void => alarm.abort();
      const gone = clientSignal(res);
      gone.addEventListener('abort', wake);
      listeners.set(stream, wakes.add(wake));
      const events = openStream(res);
      try {
        events.send('ready', {}, sent);
        while (!gone.aborted && !closing) {
          alarm = new AbortController();
          const news = (await inboxes.load(stream)).state.filter(({ sequence }) => sequence > sent);
          await access.resolve(credential);
          for (const item of news) events.send('notification', item, (sent = item.sequence));
          await pause(IDLE_CHECK_MS, alarm.signal);
        }
      } catch (error) {
        if (!isProblem(error)) throw error;
        events.send('error', error.toJSON());
      } finally {
        wakes.delete(wake);
        if (wakes.size === 0) listeners.delete(stream);
        events.end();
      }
    },
  });

  return { route, start };
}
