import type { ServerResponse } from 'node:http';
import { coreProblem, isProblem, pause, watchLog, type Caller, type Platform, type Stop } from '@bpms/kernel';
import { clientSignal, eventStreams, type EventStream } from './event-stream.ts';

/** Nothing is sent without a check. This one only closes the silent feeds of people who have signed out. */
const IDLE_CHECK_MS = 60_000;

/** Sends what is new, after checking the caller again. Resolves with true if nothing more will come. */
type Update = (events: EventStream) => Promise<boolean>;

/** Server-sent events about streams of one category. */
export interface LogFeeds {
  /** Updates the feed now and after each append to the stream. A problem ends it with an `error` event. */
  serve(res: ServerResponse, caller: Caller, stream: string, update: Update): Promise<void>;
  start(): Promise<Stop>;
}

/** One subscription to the log wakes all of a gateway's feeds, and each then reads its own stream. */
export function logFeeds(platform: Platform, category: string, maxPerUser: number): LogFeeds {
  const openStream = eventStreams(platform.settings);
  const listeners = new Map<string, Set<() => void>>();
  const closing = new AbortController();

  function listen(key: string, wake: () => void): () => void {
    const wakes = listeners.get(key) ?? new Set();
    listeners.set(key, wakes.add(wake));
    return () => {
      wakes.delete(wake);
      if (wakes.size === 0) listeners.delete(key);
    };
  }

  return {
    async start() {
      const stop = await watchLog(platform, category, (events) => {
        for (const { stream } of events) listeners.get(stream)?.forEach((wake) => wake());
      });
      return () => {
        closing.abort();
        for (const wakes of listeners.values()) wakes.forEach((wake) => wake());
        return stop();
      };
    },

    async serve(res, { tenant, userId }, stream, update) {
      const user = `${tenant}/${userId}`;
      if ((listeners.get(user)?.size ?? 0) >= maxPerUser)
        throw coreProblem('core.rate-limited', `One user may hold ${maxPerUser} feeds open.`);
      let alarm = new AbortController();
      const wake = (): void => alarm.abort();
      const gone = clientSignal(res);
      gone.addEventListener('abort', wake);
      const registrations = [listen(stream, wake), listen(user, wake)];
      const events = openStream(res);
      try {
        while (!gone.aborted && !closing.signal.aborted) {
          alarm = new AbortController();
          if (await update(events)) return;
          await pause(IDLE_CHECK_MS, alarm.signal);
        }
      } catch (error) {
        if (!isProblem(error)) throw error;
        events.send('error', error.toJSON());
      } finally {
        for (const leave of registrations) leave();
        events.end();
      }
    },
  };
}
