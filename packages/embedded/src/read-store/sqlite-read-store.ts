import { readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  coreProblem,
  keyedQueue,
  type AnyTable,
  type Filter,
  type Logger,
  type Position,
  type Problem,
  type Query,
  type ReadStore,
  type View,
} from '@bpms/kernel';
import { makeFolder } from '../durable-files.ts';
import { codeOf, isDamage } from '../sqlite.ts';
import { startThread, type Thread } from '../thread.ts';
import { trackProgress, type Progress } from './progress.ts';
import type { ReadStoreWorker } from './read-store.worker.ts';
import { checkedName } from './schema.ts';

const MAX_READERS = 3;
/** A checkpoint that only moves over ignored events is saved this rarely. Losing it costs a short replay. */
const IDLE_SAVE_MS = 1000;

export interface ReadStoreOptions {
  folder: string;
  /** The log's head now. A stored view that is further on belongs to another log, or to one since restored. */
  logHead: Position;
  logger: Logger;
}

export interface SqliteReadStore extends ReadStore {
  check(): Promise<void>;
}

interface OpenView {
  tables: readonly AnyTable[];
  progress: Progress;
  savedAt: number;
}

const unavailable = (cause?: unknown): Problem =>
  coreProblem('core.unavailable', 'The read store cannot be used now.', { cause, retryAfterSeconds: 1 });
const startWorker = (onLost?: () => void): Thread<ReadStoreWorker> => startThread('read-store.worker.js', onLost);

/** A file for each view. One thread writes them all, and others answer queries meanwhile. */
export async function openSqliteReadStore({ folder, logHead, logger }: ReadStoreOptions): Promise<SqliteReadStore> {
  await makeFolder(folder);
  const writer = startWorker();
  const readers: Thread<ReadStoreWorker>[] = [];
  const opened = new Map<string, OpenView>();
  const inTurn = keyedQueue();
  let damaged = false;
  let closing: Promise<void> | undefined;

  const fileOf = (view: string): string => join(folder, `${checkedName(view)}.db`);
  const views = async (): Promise<string[]> =>
    (await readdir(folder)).filter((name) => /^\w+\.db$/.test(name)).map((name) => basename(name, '.db'));

  /** A reader holds nothing that matters, so the next query replaces one that is lost. */
  function startReader(): Thread<ReadStoreWorker> {
    const thread = startWorker(() => readers.splice(readers.indexOf(thread), 1));
    return thread;
  }

  function reader(): Thread<ReadStoreWorker> {
    if (closing) throw unavailable();
    let thread = readers.find((one) => !one.busy());
    if (!thread) thread = readers.length < MAX_READERS ? startReader() : (readers.shift() as Thread<ReadStoreWorker>);
    if (!readers.includes(thread)) readers.push(thread);
    return thread;
  }
  const releaseReaders = (file: string): Promise<unknown> =>
    Promise.all(readers.map((one) => one.call('release', file)));

  /** A failure of the store has a code. One without is a fault of the caller, such as an undeclared field. */
  function guarded<T>(file: string, call: Promise<T>): Promise<T> {
    return call.catch(async (err: unknown) => {
      if (isDamage(err)) {
        damaged = true;
        logger.error({ err, file }, 'A read model is damaged. The next start builds it again from the event log');
        await writeFile(`${file}.damaged`, '');
      }
      throw codeOf(err) ? unavailable(err) : err;
    });
  }

  async function open(file: string, tables: readonly AnyTable[]): Promise<OpenView> {
    const known = opened.get(file);
    if (known && JSON.stringify(known.tables) === JSON.stringify(tables)) return known;
    await releaseReaders(file);
    const { checkpoint, discarded } = await writer.call('open', file, tables, known ? undefined : logHead);
    if (discarded)
      logger.warn({ file }, 'A read model is damaged or out of step, and is built again from the event log');
    const progress = known && !discarded ? known.progress : trackProgress(checkpoint);
    const state = { tables, progress, savedAt: 0 };
    opened.set(file, state);
    return state;
  }

  function view(file: string, state: OpenView): View {
    const { progress } = state;
    // Once the view is dropped or started afresh, a holder's place in the log means nothing to it.
    function requireCurrent(): void {
      if (opened.get(file)?.progress !== progress) throw unavailable();
    }
    const ask: Thread<ReadStoreWorker>['call'] = (method, ...args) => {
      requireCurrent();
      return guarded(file, reader().call(method, ...args));
    };
    return {
      write: (changes, checkpoint) =>
        inTurn(file, async () => {
          requireCurrent();
          if (changes.length > 0 || performance.now() - state.savedAt > IDLE_SAVE_MS) {
            await guarded(file, writer.call('write', file, JSON.stringify(changes), checkpoint));
            state.savedAt = performance.now();
          }
          progress.advance(checkpoint);
        }),
      checkpoint: async () => progress.current(),
      reach: progress.reach,
      find: async (table, query) => JSON.parse(await ask('find', file, table as AnyTable, query as Query)) as never,
      count: async (table, filter) => ask('count', file, table as AnyTable, filter as Filter),
      countBy: async (table, filter, fields, limit) =>
        ask('countBy', file, table as AnyTable, filter as Filter, fields, limit),
    };
  }

  async function close(): Promise<void> {
    await Promise.all(readers.map((one) => one.stop()));
    await Promise.allSettled(
      [...opened].map(([file, { progress }]) =>
        inTurn(file, () => writer.call('write', file, '[]', progress.current())),
      ),
    );
    await writer.stop();
  }

  return {
    async open(name, tables) {
      const file = fileOf(name);
      return view(file, await inTurn(file, () => guarded(file, open(file, tables))));
    },
    views,
    async drop(name) {
      const file = fileOf(name);
      await inTurn(file, async () => {
        opened.delete(file);
        await releaseReaders(file);
        await guarded(file, writer.call('remove', file));
      });
    },
    async scavenge() {
      // With a thread of its own, it holds up only the view that it is rewriting.
      const scavenger = startWorker();
      try {
        for (const file of (await views()).map(fileOf)) {
          await inTurn(file, async () => {
            if ((await views()).map(fileOf).includes(file)) await guarded(file, scavenger.call('scavenge', file));
          });
        }
      } finally {
        await scavenger.stop();
      }
    },
    async check() {
      if (damaged || closing) throw unavailable();
    },
    close: () => (closing ??= close()),
  };
}
