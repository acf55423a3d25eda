import { setMaxListeners } from 'node:events';
import {
  MAX_APPEND_BYTES,
  type DomainEvent,
  type EventLog,
  type Logger,
  type ReadOptions,
  type SubscribeOptions,
} from '@bpms/kernel';
import { BACKWARDS, END, FORWARDS, START, StreamDeletedError } from '@eventstore/db-client';
import pRetry from 'p-retry';
import { unavailable } from '../unavailable.ts';
import { append, erased, tooLarge } from './append.ts';
import { connect, LEADER } from './connection.ts';
import { trackHead } from './head.ts';
import { toEventData, toRecorded } from './records.ts';
import { subscribe } from './subscribe.ts';

/** For calls that are safe to repeat. After a failure the client reconnects only with the next call. */
async function retried<T>(task: () => Promise<T>): Promise<T> {
  const shouldRetry = (error: Error): boolean => !(error instanceof StreamDeletedError);
  try {
    return await task().catch((error: Error) =>
      shouldRetry(error)
        ? pRetry(task, { retries: 2, minTimeout: 100, maxRetryTime: 2000, shouldRetry })
        : Promise.reject(error),
    );
  } catch (error) {
    throw error instanceof StreamDeletedError ? erased() : unavailable('EventStoreDB', error);
  }
}

/** The installation's streams are those whose names start with the prefix and a dot. */
export function eventStoreLog({ url, prefix, logger }: { url: string; prefix: string; logger: Logger }): EventLog {
  const connection = connect(url);
  const { client } = connection;
  const closed = new AbortController();
  setMaxListeners(0, closed.signal);
  const head = trackHead(connection, prefix);

  return {
    async append(stream, expected, events) {
      // Also refuses what JSON cannot encode, on which the client would hang.
      const bytes = events.reduce(
        (sum, { id, event, meta }) => sum + Buffer.byteLength(JSON.stringify({ id, event, meta })),
        0,
      );
      if (bytes > MAX_APPEND_BYTES) throw tooLarge();
      return append(connection, `${prefix}.${stream}`, expected, events.map(toEventData));
    },

    async read<E extends DomainEvent>(stream: string, { from, limit, backwards }: ReadOptions = {}) {
      if (limit === 0 || (backwards && from !== undefined && from < 0)) return [];
      const options = {
        ...LEADER,
        direction: backwards ? BACKWARDS : FORWARDS,
        fromRevision: from === undefined ? (backwards ? END : START) : BigInt(Math.max(from, 0)),
        maxCount: limit,
      } as const;
      const records = await retried(() => connection.read(() => client.readStream(`${prefix}.${stream}`, options)));
      return records.map((record) => toRecorded<E>(prefix, record));
    },

    head: (categories) => retried(() => head(categories)),

    async *subscribe<E extends DomainEvent>({ signal, ...options }: SubscribeOptions) {
      // `AbortSignal.any` would leave a trace of each subscription in the log's own signal.
      const ended = new AbortController();
      const end = (): void => ended.abort();
      const causes = [signal, closed.signal];
      if (causes.some(({ aborted }) => aborted)) return;
      for (const cause of causes) cause.addEventListener('abort', end);
      try {
        yield* subscribe<E>({ connection, prefix, logger }, { ...options, signal: ended.signal });
      } finally {
        for (const cause of causes) cause.removeEventListener('abort', end);
      }
    },

    erase: (stream) =>
      retried(async () => {
        try {
          await connection.call(() => client.tombstoneStream(`${prefix}.${stream}`, LEADER));
        } catch (error) {
          if (!(error instanceof StreamDeletedError)) throw error;
        }
      }),

    scavenge: () => retried(connection.scavenge),

    async close() {
      closed.abort();
      await connection.close();
    },
  };
}
