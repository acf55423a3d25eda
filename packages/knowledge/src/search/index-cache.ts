import { distFile, fairQueue, type Blobs } from '@bpms/kernel';
import { connect, type Call } from '@bpms/kernel/threads';
import { Worker } from 'node:worker_threads';
import { isCurrentFormat } from '../indexing/index-keys.ts';
import { copyIndex, withScratchFolder } from '../scratch.ts';
import type { Searcher } from './knowledge-search.worker.ts';

const IDLE_MS = 60 * 60_000;
const REPLACED_MS = 60_000;

/** Keeps local copies of index blobs open on one thread, which starts with the first use. */
export interface IndexCache {
  /** False if the blob is lost. Otherwise the index stays open for a minute at least. */
  open(tenant: string, repo: string, key: string): Promise<boolean>;
  /** Tenants take turns on the thread. */
  callAs(tenant: string): Call<Searcher>;
}

export function createIndexCache(blobs: Blobs): IndexCache {
  const copies = new Map<string, { slot: string; opened: Promise<boolean>; expiry?: NodeJS.Timeout }>();
  let thread: Call<Searcher> | undefined;

  function start(): Call<Searcher> {
    const worker = new Worker(distFile('knowledge-search.worker.js'), { execArgv: [] });
    const call = connect<Searcher>(worker, {});
    worker.once('exit', () => {
      thread = undefined;
      for (const { expiry } of copies.values()) clearTimeout(expiry);
      copies.clear();
    });
    worker.unref();
    return call;
  }
  const call: Call<Searcher> = (method, ...args) => (thread ??= start())(method, ...args);

  // A second call is already with the thread when it finishes the first.
  const inTurn = fairQueue({ places: 2 });
  const callAs: IndexCache['callAs'] =
    (tenant) =>
    (method, ...args) =>
      inTurn(tenant, () => call(method, ...args));

  function closeAfter(key: string, ms: number): void {
    const copy = copies.get(key);
    if (!copy) return;
    clearTimeout(copy.expiry);
    copy.expiry = setTimeout(() => {
      copies.delete(key);
      call('close', key).catch(() => undefined);
    }, ms).unref();
  }

  // The copy is deleted as soon as it is open, so a crash leaves nothing on the disk.
  const load = (tenant: string, key: string): Promise<boolean> =>
    withScratchFolder(async (folder) => {
      const path = await copyIndex(blobs, key, folder);
      return path !== undefined && callAs(tenant)('open', key, path);
    });

  return {
    callAs,
    async open(tenant, repo, key) {
      const slot = `${tenant} ${repo}`;
      if (!isCurrentFormat(key)) return false;
      if (!copies.has(key)) {
        for (const [other, copy] of copies) if (copy.slot === slot && copy.expiry) closeAfter(other, REPLACED_MS);
        copies.set(key, { slot, opened: load(tenant, key) });
      }
      let opened = false;
      try {
        return (opened = await copies.get(key)!.opened);
      } finally {
        if (opened) closeAfter(key, IDLE_MS);
        else copies.delete(key);
      }
    },
  };
}
