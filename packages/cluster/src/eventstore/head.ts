import { batched, LOG_START, parseStreamName, type EventLog, type Position } from '@bpms/kernel';
import { BACKWARDS, END, type Position as AllPosition, type ReadAllOptions } from '@eventstore/db-client';
import { LEADER, type Connection } from './connection.ts';
import { ownStream, positionOf } from './records.ts';

/** Growing pages, since usually little is new. Together they span several of a subscription's checkpoint windows. */
const PAGES = [6, 30, 156];

/**
 * The client cannot filter a read of `$all`, so this reads backwards to where it last looked and keeps each category's
 * newest position. When more has been written than it reads, the oldest record read stands in for all that it missed:
 * that lies far enough back for every subscription to have been sent a later checkpoint.
 */
export function trackHead({ client, read }: Connection, prefix: string): EventLog['head'] {
  const newestOf = new Map<string, Position>();
  let examined = LOG_START;
  let missed = LOG_START;

  const catchUp = batched<void, void>(async () => {
    let fromPosition: AllPosition | typeof END = END;
    let newest: Position | undefined;
    let oldest = LOG_START;
    for (const maxCount of PAGES) {
      const options: ReadAllOptions = { ...LEADER, direction: BACKWARDS, fromPosition, maxCount };
      const records = await read(() => client.readAll(options));
      for (const record of records) {
        oldest = positionOf(record);
        newest ??= oldest;
        fromPosition = record.position;
        const stream = ownStream(prefix, record);
        const category = stream && parseStreamName(stream).category;
        if (category && oldest > (newestOf.get(category) ?? LOG_START)) newestOf.set(category, oldest);
      }
      if (oldest <= examined || records.length < maxCount) {
        oldest = missed;
        break;
      }
    }
    missed = oldest;
    examined = newest ?? examined;
  });

  return async (categories) => {
    await catchUp();
    const positions = categories?.map((category) => newestOf.get(category) ?? LOG_START) ?? [...newestOf.values()];
    return positions.reduce((a, b) => (a > b ? a : b), missed);
  };
}
