import { randomUUID } from 'node:crypto';
import { coreProblem, duration, expiringCache, keyedQueue, limit, type Platform, type Stop } from '@bpms/kernel';

const TOPIC = 'sign-in-failures';
const MAX_WAITING = 200;

export interface Throttle {
  /** Runs a password check unless too many have failed lately, and counts it if it fails. */
  attempt(login: string, address: string | undefined, check: () => Promise<boolean>): Promise<boolean>;
  /** Counts the failures that other gateways see. */
  listen(): Promise<Stop>;
}

export function createThrottle({ settings, bus, keys, logger }: Platform): Throttle {
  const allowed = limit(settings, 'failed-sign-ins', 10);
  const ttl = settings.file('identity.sign-in-window', duration.prefault('5m'));
  const failures = expiringCache<number>({ max: 100_000, ttl, noUpdateTTL: true });
  const self = randomUUID();
  // Guesses at one account wait for each other, so a burst cannot outrun the count.
  const inTurn = keyedQueue();
  let waiting = 0;

  function count(counters: readonly string[]): void {
    for (const counter of counters) failures.set(counter, (failures.get(counter) ?? 0) + 1);
  }
  function refuse(retryAfterMs: number): never {
    const retryAfterSeconds = Math.max(1, Math.ceil(retryAfterMs / 1000));
    throw coreProblem('core.rate-limited', `Too many attempts. Try again in ${retryAfterSeconds} s.`, {
      retryAfterSeconds,
    });
  }

  return {
    async attempt(login, address = '', check) {
      const client = keys.sign('client-address', address);
      // One client is stopped first, so that it cannot lock the account's owner out.
      const limits = new Map([
        [`${login} ${client}`, allowed],
        [login, allowed * 5],
        [client, allowed * 20],
      ]);
      if (waiting >= MAX_WAITING) refuse(0);
      waiting++;
      return inTurn(login, async () => {
        for (const [counter, most] of limits)
          if ((failures.get(counter) ?? 0) >= most) refuse(failures.getRemainingTTL(counter));
        if (await check()) return true;
        const counters = [...limits.keys()];
        count(counters);
        await bus
          .broadcast(TOPIC, { from: self, counters })
          .catch((err: unknown) => logger.warn({ err }, 'A failed sign-in was not shared'));
        return false;
      }).finally(() => waiting--);
    },
    listen: () =>
      bus.listen<{ from: string; counters: string[] }>(TOPIC, ({ from, counters }) => {
        if (from !== self) count(counters);
      }),
  };
}
