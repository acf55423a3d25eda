import {
  pause,
  type DomainEvent,
  type LogBatch,
  type Logger,
  type Position,
  type SubscribeOptions,
} from '@bpms/kernel';
import { streamNameFilter, type AllStreamResolvedEvent } from '@eventstore/db-client';
import type { Transform } from 'node:stream';
import { LEADER, type Connection } from './connection.ts';
import { toAllPosition, toPosition, toRecorded } from './records.ts';

const BATCH = 256;
/** The server sends a checkpoint after this many records, wanted or not. */
const CHECKPOINT_WINDOW = 64;
/** Each checkpoint costs the subscriber a write, so those that come close together count as one. */
const CHECKPOINT_GATHER_MS = 100;
const RESUME_MS = 250;

type Item = AllStreamResolvedEvent & { checkpoint?: Position };

/** One subscription, until it drops or the signal aborts. */
async function* receive(
  connection: Connection,
  prefixes: string[],
  after: Position,
  signal: AbortSignal,
): AsyncIterable<Item[]> {
  let checkpoint = after;
  let timer: NodeJS.Timeout | undefined;
  const filter = streamNameFilter({
    prefixes,
    maxSearchWindow: CHECKPOINT_WINDOW,
    // The client reports a checkpoint ahead of the events that it has buffered, so it is queued behind them.
    checkpointReached(_, position) {
      checkpoint = toPosition(position);
      timer ??= setTimeout(() => {
        timer = undefined;
        if (!stream.writableEnded) stream.push({ checkpoint });
      }, CHECKPOINT_GATHER_MS);
    },
  });
  const { client, giveBack } = connection.borrow();
  const subscription = client.subscribeToAll(
    { ...LEADER, fromPosition: toAllPosition(after), filter },
    { highWaterMark: BATCH },
  );
  const stream = subscription as typeof subscription & Transform;
  const abort = (): void => void stream.destroy();
  // An error after the loop has ended would otherwise be uncaught.
  stream.on('error', () => undefined);
  signal.addEventListener('abort', abort);
  try {
    for await (const first of subscription) {
      const items: Item[] = [first];
      while (items.length < BATCH && stream.readableLength > 0 && !stream.destroyed) items.push(stream.read() as Item);
      yield items;
    }
  } finally {
    giveBack();
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    subscription.unsubscribe().catch(() => undefined);
  }
}

export async function* subscribe<E extends DomainEvent>(
  { connection, prefix, logger }: { connection: Connection; prefix: string; logger: Logger },
  { after, categories, signal }: SubscribeOptions,
): AsyncIterable<LogBatch<E>> {
  // No stream is named `prefix.-`, and the server takes an empty list to mean everything.
  const prefixes = (categories?.length === 0 ? [''] : categories)?.map((name) => `${prefix}.${name}-`) ?? [
    `${prefix}.`,
  ];
  let position = after;
  let failures = 0;
  while (!signal.aborted) {
    try {
      for await (const items of receive(connection, prefixes, position, signal)) {
        failures = 0;
        const batch: LogBatch<E> = { events: [], position };
        for (const { event, checkpoint } of items) {
          const recorded = event && toRecorded<E>(prefix, event);
          const reached = recorded?.position ?? checkpoint;
          if (!reached || reached <= batch.position) continue;
          if (recorded) batch.events.push(recorded);
          batch.position = reached;
        }
        if (batch.position === position) continue;
        position = batch.position;
        yield batch;
      }
    } catch (err) {
      if (!signal.aborted && failures++ === 0)
        logger.warn({ err }, 'A subscription to the log dropped and will resume');
    }
    await pause(Math.min(failures + 1, 8) * RESUME_MS * Math.random(), signal);
  }
}
