import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  coreProblem,
  envelop,
  expiringCache,
  isProblem,
  MAX_APPEND_BYTES,
  NO_STREAM,
  parseStreamName,
  systemOrigin,
  type DomainEvent,
  type Envelope,
  type EventLog,
  type LogBatch,
  type Problem,
  type ReadOptions,
  type Recorded,
  type SubscribeOptions,
} from '@bpms/kernel';
import { TOMBSTONE, type Write } from './format.ts';
import { polledHeads, trackedHeads } from './heads.ts';
import { explainOpenFailure, requireKnownFormat } from './log-file.ts';
import { openLogReader, toPosition, type LogReader } from './log-reader.ts';
import { openLogWriter, type LogWriter } from './log-writer.ts';

const REMEMBERED_STREAMS = { max: 20_000, ttl: 60_000 };

export interface SqliteLogOptions {
  /** Takes no lock and refuses writes, so it can be opened while a server runs. */
  readOnly?: boolean;
}

export interface SqliteLog extends EventLog {
  /** Rejects while the log cannot be written. */
  check(): Promise<void>;
}

const erased = (): Problem => coreProblem('core.stream-erased', 'This has been erased.');
const unavailable = (cause?: unknown): Problem =>
  isProblem(cause)
    ? cause
    : coreProblem('core.unavailable', 'The event log cannot be used now.', { cause, retryAfterSeconds: 1 });

function writeFailure(code: string): Problem {
  const cause = new Error(`The write failed with ${code}.`);
  if (code !== 'SQLITE_IOERR_FSYNC') return unavailable(cause);
  return coreProblem('core.outcome-unknown', 'The event log cannot tell whether this was stored.', { cause });
}

/** The file's folder must exist. Rejects with a `ConfigurationError` if the file is in use, damaged or too new. */
export async function openSqliteLog(file: string, { readOnly = false }: SqliteLogOptions = {}): Promise<SqliteLog> {
  let writer: LogWriter | undefined;
  try {
    if (readOnly) requireKnownFormat(file);
    else writer = await openLogWriter(file);
    return sqliteLog(openLogReader(file), writer);
  } catch (error) {
    await writer?.close();
    throw explainOpenFailure(file, error);
  }
}

function sqliteLog(reader: LogReader, writer: LogWriter | undefined): SqliteLog {
  const heads = writer ? trackedHeads(reader) : polledHeads(reader);
  // No acknowledged event of the stream lies past its entry, so most catch-up reads never reach the file.
  const ends = writer && expiringCache<number>(REMEMBERED_STREAMS);
  let closing: Promise<void> | undefined;

  function requireOpen(): void {
    if (closing) throw unavailable();
  }

  function requireWriter(): LogWriter {
    requireOpen();
    if (!writer) throw coreProblem('core.unavailable', 'The event log is open for reading only.');
    return writer;
  }

  async function write(stream: string, expected: Write[2], events: readonly Envelope[]): Promise<number> {
    const envelopes = events.map(({ id, event, meta }) => JSON.stringify({ id, event, meta }));
    const bytes = envelopes.reduce((sum, envelope) => sum + Buffer.byteLength(envelope), 0);
    if (bytes > MAX_APPEND_BYTES) throw coreProblem('core.too-large', 'This is too large to store at once.');
    const { category } = parseStreamName(stream);

    const result = await requireWriter().write([category, stream, expected, envelopes], bytes);
    if (result === 'conflict') throw coreProblem('core.stream-conflict', 'Someone else changed this first.');
    if (result === 'erased') throw erased();
    if ('code' in result) throw writeFailure(result.code);
    const [revision, position] = result;
    ends?.set(stream, Math.max(revision, ends.peek(stream) ?? NO_STREAM));
    if (position) heads.advance(category, position);
    return revision;
  }

  async function read(stream: string, options: ReadOptions = {}): Promise<Recorded[]> {
    requireOpen();
    const { backwards = false, limit = Infinity } = options;
    let from = options.from ?? (backwards ? TOMBSTONE : 0);
    const found: Recorded[] = [];
    if (limit < 1 || (!backwards && from > (ends?.get(stream) ?? Infinity))) return found;
    try {
      for (;;) {
        const { events, full } = reader.streamPage(stream, from, backwards, limit - found.length);
        const last = events.at(-1)?.revision;
        if ((last ?? (backwards && reader.lastRevision(stream))) === TOMBSTONE) throw erased();
        found.push(...events);
        if (!backwards && !full) ends?.set(stream, last ?? from - 1);
        if (last === undefined || !full || found.length >= limit) return found;
        from = last + (backwards ? -1 : 1);
        await letOthersRun();
      }
    } catch (error) {
      throw unavailable(error);
    }
  }

  async function* subscribe({ after, categories, signal }: SubscribeOptions): AsyncIterable<LogBatch> {
    const wanted = categories && [...new Set(categories)];
    let reached = Number(after);
    try {
      while (!signal.aborted && !closing) {
        const head = heads.of(wanted);
        if (head <= reached) {
          await heads.change(wanted, signal);
          continue;
        }
        const { events, full } = reader.logPage(wanted, reached, head);
        reached = full ? Number(events.at(-1)?.position) : head;
        yield { events, position: toPosition(reached) };
        if (full) await letOthersRun();
      }
    } catch (error) {
      throw unavailable(error);
    }
  }

  return {
    append: write,
    read: <E extends DomainEvent>(stream: string, options?: ReadOptions) =>
      read(stream, options) as Promise<Recorded<E>[]>,
    subscribe: <E extends DomainEvent>(options: SubscribeOptions) => subscribe(options) as AsyncIterable<LogBatch<E>>,
    async head(categories) {
      requireOpen();
      return toPosition(heads.of(categories));
    },
    async erase(stream) {
      await write(stream, 'erase', envelop(systemOrigin(parseStreamName(stream).tenant), [{ type: 'StreamErased' }]));
    },
    async scavenge() {
      await requireWriter()
        .scavenge()
        .catch((error) => Promise.reject(unavailable(error)));
    },
    async check() {
      requireWriter();
    },
    close: () =>
      (closing ??= (async () => {
        heads.wakeAll();
        // The last connection to close folds the write-ahead log into the file, which only the writer can do.
        reader.close();
        await writer?.close();
      })()),
  };
}
