import {
  pause,
  type DomainEvent,
  type LogBatch,
  type Logger,
  type Position,
  type SubscribeOptions,
} from '@bpms/kernel';
import {
  BACKWARDS,
  START,
  streamNameFilter,
  type AllStreamResolvedEvent,
  type Position as AllPosition,
} from '@eventstore/db-client';
import type { Transform } from 'node:stream';
import { LEADER, type Connection } from './connection.ts';
import { toAllPosition, toPosition, toRecorded } from './records.ts';

const BATCH = 256;
/** The server sends a checkpoint after this many records, wanted or not. */
const CHECKPOINT_WINDOW = 64;
/** Each checkpoint costs the subscriber a write, so those that come close together count as one. */
const CHECKPOINT_GATHER_MS = 100;
const RESUME_MS = 250;
/** Early releases of 24.10 send this as the checkpoint of a short log in which nothing was wanted. */
const NO_POSITION = 2n ** 64n - 1n;

type Item = AllStreamResolvedEvent & { checkpoint?: Position };

/**
 * The record before the position. 23.10 starts by skipping one record, which is an undelivered one if the record at
 * the position has been scavenged.
 */
async function startFor({ client, read }: Connection, after: Position): Promise<AllPosition | typeof START> {
  const fromPosition = toAllPosition(after);
  if (fromPosition === START) return START;
  const [previous] = await read(() => client.readAll({ ...LEADER, direction: BACKWARDS, fromPosition, maxCount: 1 }));
  return previous?.position ?? START;
}

/** One subscription, until it drops or the signal aborts. It may begin with what lies at or before `after`. */
async function* receive(
  connection: Connection,
  prefixes: string[],
  after: Position,
  signal: AbortSignal,
): AsyncIterable<Item[]> {
  const fromPosition = await startFor(connection, after);
  if (signal.aborted) return;
  let checkpoint = after;
  let timer: NodeJS.Timeout | undefined;
  const filter = streamNameFilter({
    prefixes,
    maxSearchWindow: CHECKPOINT_WINDOW,
    // The client reports a checkpoint ahead of the events that it has buffered, so it is queued behind them.
    checkpointReached(_, position) {
      if (position.commit === NO_POSITION) return;
      checkpoint = toPosition(position);
      timer ??= setTimeout(() => {
        timer = undefined;
        if (!stream.writableEnded) stream.push({ checkpoint });
      }, CHECKPOINT_GATHER_MS);
    },
  });
  const { client, giveBack } = connection.borrow();
  const subscription = client.subscribeToAll({ ...LEADER, fromPosition, filter }, { highWaterMark: BATCH });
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
