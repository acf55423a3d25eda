import { coreProblem, NO_STREAM, pause, type Problem } from '@bpms/kernel';
import {
  AccessDeniedError,
  ANY,
  BACKWARDS,
  END,
  MaxAppendSizeExceededError,
  NO_STREAM as STREAM_ABSENT,
  StreamDeletedError,
  WrongExpectedVersionError,
  type EventData,
} from '@eventstore/db-client';
import { unavailable } from '../unavailable.ts';
import { LEADER, wasNotSent, type Connection } from './connection.ts';

const ANSWER_MS = 5000;
/** How long a write keeps trying while no server takes it, and while its outcome is open. */
const UNSENT_MS = 1000;
const SETTLE_MS = 15_000;
const CLOCK_SLACK_MS = 5000;
const TAIL_PAGE = 200;

export const tooLarge = (): Problem =>
  coreProblem('core.too-large', 'One write to the event log may hold at most 1 MiB.');
export const erased = (): Problem => coreProblem('core.stream-erased', 'This data has been erased.');

/** Looks for an event among those written in the last `elapsedMs`, going by the server's clock alone. */
async function searchTail(
  { client, read }: Connection,
  stream: string,
  id: string | undefined,
  elapsedMs: number,
): Promise<{ found?: number; last: number }> {
  const page = (fromRevision: bigint | typeof END) =>
    read(() => client.readStream(stream, { ...LEADER, direction: BACKWARDS, fromRevision, maxCount: TAIL_PAGE }));
  let records = await page(END);
  const newest = records[0];
  if (!newest) return { last: NO_STREAM };
  const last = Number(newest.revision);
  const since = newest.created.getTime() - elapsedMs - CLOCK_SLACK_MS;
  for (;;) {
    const found = records.find((record) => record.id === id);
    if (found) return { found: Number(found.revision), last };
    const oldest = records.at(-1);
    if (!oldest || oldest.revision === 0n || oldest.created.getTime() < since) return { last };
    records = await page(oldest.revision - 1n);
  }
}

/**
 * The server recognises a repeat for certain only at an exact revision. So a write at any revision whose answer was
 * lost is looked for in the stream's tail, and sent again at the revision found there.
 */
export async function append(
  connection: Connection,
  stream: string,
  expected: number | 'any',
  events: EventData[],
): Promise<number> {
  const started = Date.now();
  let mayBeWritten = false;

  async function write(at: number | 'any'): Promise<number> {
    const expectedRevision = at === 'any' ? ANY : at === NO_STREAM ? STREAM_ABSENT : BigInt(at);
    const { nextExpectedRevision } = await connection.call(() =>
      connection.client.appendToStream(stream, events, { ...LEADER, expectedRevision, deadline: ANSWER_MS }),
    );
    return Number(nextExpectedRevision);
  }

  for (let attempt = 1; ; attempt++) {
    try {
      if (!mayBeWritten || expected !== 'any') return await write(expected);
      const { found, last } = await searchTail(
        connection,
        stream,
        events.at(-1)?.id.toLowerCase(),
        Date.now() - started,
      );
      return found ?? (await write(last));
    } catch (error) {
      if (error instanceof StreamDeletedError) throw erased();
      if (error instanceof MaxAppendSizeExceededError) throw tooLarge();
      if (error instanceof AccessDeniedError && !mayBeWritten) throw unavailable('EventStoreDB', error);
      const overtaken = error instanceof WrongExpectedVersionError;
      if (overtaken && expected !== 'any') {
        throw coreProblem('core.stream-conflict', 'Something else changed this at the same time. Try again.');
      }
      mayBeWritten ||= !wasNotSent(error);
      if (Date.now() - started > (mayBeWritten ? SETTLE_MS : UNSENT_MS)) {
        if (!mayBeWritten) throw unavailable('EventStoreDB', error);
        throw coreProblem('core.outcome-unknown', 'The event log did not say whether it stored this.', {
          cause: error,
        });
      }
      if (!overtaken) await pause(Math.min(attempt * 50, 500));
    }
  }
}
