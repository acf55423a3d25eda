import { randomUUID } from 'node:crypto';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { status, type ServerWritableStream } from '@grpc/grpc-js';
import type { Store, StoredRecord } from './store.ts';
import { encode, encodeRecord, failure, identifierOf, nameOf, streamDeleted } from './wire.ts';

const { ReadReq, ReadResp } = streams;
const LIVE_BUFFER = 32;
const DEFAULT_WINDOW = 32;
const NO_POSITION = String(2n ** 64n - 1n);
/** How long a live subscriber may stay behind by more than its buffer. */
const PATIENCE_MS = 250;

export type ReadCall = ServerWritableStream<streams.ReadReq, Buffer>;
type Options = streams.ReadReq.Options;

/** The index of the first record at or past the position. */
function indexAt(all: StoredRecord[], position: number): number {
  let [low, high] = [0, all.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (all[middle].position < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

function startOf(options: Options): number {
  const all = options.getAll();
  if (!all.hasPosition()) return all.hasEnd() ? Infinity : 0;
  return Number(all.getPosition().getCommitPosition());
}

function matcher(options: Options): (record: StoredRecord) => boolean {
  const filter = options.getFilter();
  if (!filter) return () => true;
  const field = filter.hasEventType() ? 'type' : 'stream';
  const expression = filter.getEventType() ?? filter.getStreamIdentifier();
  const [regex, prefixes] = [new RegExp(expression.getRegex()), expression.getPrefixList()];
  return (record) =>
    prefixes.length > 0 ? prefixes.some((prefix) => record[field].startsWith(prefix)) : regex.test(record[field]);
}

/**
 * Takes the hardest of each version's ways. As 23.10, it skips the first record at or past the start, sends no
 * checkpoint when a catch-up ends and drops a slow live subscriber. As 24.10.0, it sends the greatest position as the
 * checkpoint of a catch-up from the start that sent nothing else.
 */
function subscribeToAll(store: Store, call: ReadCall, options: Options): void {
  const filter = options.getFilter();
  const wanted = matcher(options);
  const window = filter ? (filter.getMax() || DEFAULT_WINDOW) * filter.getCheckpointintervalmultiplier() : Infinity;
  const start = startOf(options);
  const skipped = store.all()[indexAt(store.all(), start)] ?? store.all().at(-1);
  let position = start === 0 ? 0 : (skipped?.position ?? 0);
  let silent = start === 0;
  let examined = 0;
  let live = false;
  let blockedSince: number | undefined;

  function checkpoint(commit = String(position), prepare = '0'): void {
    examined = 0;
    silent = false;
    call.write(
      encode(
        new ReadResp().setCheckpoint(new ReadResp.Checkpoint().setCommitPosition(commit).setPreparePosition(prepare)),
      ),
    );
  }

  function pump(): void {
    const all = store.all();
    let index = indexAt(all, position + 1);
    for (; index < all.length && !call.writableNeedDrain; index++) {
      blockedSince = undefined;
      position = all[index].position;
      if (wanted(all[index])) {
        silent = false;
        call.write(encodeRecord(all[index]));
      }
      if (++examined >= window) checkpoint();
    }
    if (live && all.length - index > LIVE_BUFFER && Date.now() - (blockedSince ??= Date.now()) > PATIENCE_MS) {
      end();
      call.emit(
        'error',
        failure(status.ABORTED, 'Consumer too slow to handle event while live. Client resubscription required.'),
      );
    } else if (!live && index === all.length) {
      live = true;
      if (filter && silent) checkpoint(NO_POSITION, NO_POSITION);
      call.write(encode(new ReadResp().setCaughtUp(new ReadResp.CaughtUp())));
    }
  }

  function end(): void {
    store.changes.off('change', pump);
    call.off('drain', pump);
  }

  call.write(
    encode(new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId(randomUUID()))),
  );
  call.on('drain', pump).on('cancelled', end).on('error', end);
  store.changes.on('change', pump);
  pump();
}

export function read(store: Store, call: ReadCall): void {
  const options = call.request.getOptions();
  const backwards = options.getReadDirection() === ReadReq.Options.ReadDirection.BACKWARDS;
  const count = Number(options.getCount());
  /** Forwards from the index, or backwards from before it. */
  const answer = (records: StoredRecord[], index: number): void => {
    const page = backwards
      ? records.slice(Math.max(index - count, 0), index).reverse()
      : records.slice(index, index + count);
    for (const record of page) call.write(encodeRecord(record));
    call.end();
  };

  if (options.hasAll()) {
    if (options.hasSubscription()) subscribeToAll(store, call, options);
    else answer(store.all(), indexAt(store.all(), startOf(options)));
    return;
  }

  const stream = options.getStream();
  const name = nameOf(stream.getStreamIdentifier());
  const records = store.stream(name);
  if (options.hasSubscription()) {
    call.emit('error', failure(status.UNIMPLEMENTED, 'The double serves subscriptions to $all only.'));
  } else if (store.isTombstoned(name)) {
    call.emit('error', streamDeleted(name));
  } else if (!records) {
    call.write(
      encode(new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifierOf(name)))),
    );
    call.end();
  } else {
    const revision = stream.hasEnd() ? Infinity : Number(stream.getRevision());
    answer(records, Math.min(revision + Number(backwards), records.length));
  }
}
