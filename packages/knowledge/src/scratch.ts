import type { Blobs } from '@bpms/kernel';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

/** Runs the task with a folder that only this user can read, and deletes it afterwards. */
export async function withScratchFolder<T>(task: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'bpms-knowledge-'));
  try {
    return await task(folder);
  } finally {
    // Windows does not delete a file that is still open.
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** The path of the copy, or undefined if the blob is missing. */
export async function copyIndex(blobs: Blobs, key: string, folder: string): Promise<string | undefined> {
  const blob = await blobs.get(key);
  if (!blob) return undefined;
  const path = join(folder, 'copy.sqlite');
  await pipeline(blob.content, createWriteStream(path));
  return path;
}
