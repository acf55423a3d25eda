import { coreProblem, envelop, expiringCache, MINUTE_MS, streamName, systemOrigin, type EventLog } from '@bpms/kernel';

/** Counts one use, and rejects if the minute already had `most`. */
export type TakeUse = (tenant: string, counter: string, most: number, what: string) => Promise<void>;

/** A use is an append to the minute's stream, whose revision is its number. So the count is exact on any replica. */
export function rateLimits(log: EventLog): TakeUse {
  // Once a minute is full, a refusal costs the log nothing.
  const counted = expiringCache<number>({ max: 100_000, ttl: MINUTE_MS });

  return async (tenant, counter, most, what) => {
    if (most === Infinity) return;
    const minute = Math.floor(Date.now() / MINUTE_MS);
    const stream = streamName('rate', tenant, counter, String(minute));
    if ((counted.get(stream) ?? 0) < most) {
      const number = 1 + (await log.append(stream, 'any', envelop(systemOrigin(tenant), [{ type: 'Used' }])));
      counted.set(stream, Math.max(number, counted.get(stream) ?? 0));
      if (number <= most) return;
    }
    const retryAfterSeconds = Math.max(1, Math.ceil(((minute + 1) * MINUTE_MS - Date.now()) / 1000));
    throw coreProblem('core.rate-limited', `The limit is ${most} ${what} a minute.`, { retryAfterSeconds });
  };
}
