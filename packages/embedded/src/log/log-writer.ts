import { setImmediate as endOfTick } from 'node:timers/promises';
import { codeOf } from '../sqlite.ts';
import { startThread } from '../thread.ts';
import type { Write, WriteResult } from './format.ts';
import { createPrivately, lockLog, requireKnownFormat } from './log-file.ts';
import type { LogWorker } from './log.worker.ts';

/** Keeps one commit short, however much is waiting. */
const GROUP_BYTES = 4 * 1024 * 1024;

export interface LogWriter {
  /** Resolves once the write is durable or refused. It never rejects. */
  write(write: Write, bytes: number): Promise<WriteResult>;
  scavenge(): Promise<void>;
  close(): Promise<void>;
}

/** Commits, as one group, the writes of one tick and those that arrive while the group before them is syncing. */
export async function openLogWriter(file: string): Promise<LogWriter> {
  const lock = lockLog(file);
  const thread = startThread<LogWorker>('log.worker.js');
  const waiting: { write: Write; bytes: number; resolve(result: WriteResult): void }[] = [];
  let committing: Promise<void> | undefined;

  async function commitAll(): Promise<void> {
    await endOfTick();
    while (waiting.length > 0) {
      let total = 0;
      const over = waiting.findIndex(({ bytes }) => (total += bytes) > GROUP_BYTES);
      const group = waiting.splice(0, over > 0 ? over : waiting.length);
      const writes = group.map(({ write }) => write);
      const results = await thread.call('write', writes).catch((error) => writes.map(() => ({ code: codeOf(error) })));
      results.forEach((result, index) => group[index]?.resolve(result));
      await endOfTick();
    }
    committing = undefined;
  }

  async function close(): Promise<void> {
    await committing;
    await thread.stop().finally(() => lock.close());
  }

  try {
    createPrivately(file);
    requireKnownFormat(file);
    await thread.call('open', file);
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }

  return {
    write: (write, bytes) =>
      new Promise((resolve) => {
        waiting.push({ write, bytes, resolve });
        committing ??= commitAll();
      }),
    scavenge: () => thread.call('scavenge'),
    close,
  };
}
