import { randomUUID } from 'node:crypto';
import { open, readdir, rename, rm, rmdir, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { coreProblem, keyedQueue, type BlobInfo, type Blobs } from '@bpms/kernel';
import { ignoreMissing, makeFolder, syncFolder, writeSynced } from './durable-files.ts';
import { codeOf } from './sqlite.ts';

/** Each file starts with its expiry, so that one rename replaces both. */
const HEADER_BYTES = 8;
/** No key holds `@`, so `a` can be a blob and the folder of `a/b` at once. */
const SUFFIX = '@blob';
/** The folder of blobs that are still being written. */
export const INCOMING = '@incoming';
const KEY_PART = /^(?!\.\.?$)[\w.-]+$/;
const MAX_NAME_BYTES = 255 - SUFFIX.length;

/** Capitals are marked, since some file systems do not tell them from small letters. */
function fileName(part: string): string {
  const name = part.replace(/[A-Z]/g, (capital) => `^${capital.toLowerCase()}`);
  if (KEY_PART.test(part) && name.length <= MAX_NAME_BYTES) return name;
  throw coreProblem('core.validation-failed', 'This is not a valid key for a stored file.');
}
const keyPart = (name: string): string => name.replace(/\^(.)/g, (_, letter: string) => letter.toUpperCase());
const isExpired = ({ expiresAt = Infinity }: BlobInfo): boolean => expiresAt <= Date.now();

async function* withHeader(
  content: Uint8Array | AsyncIterable<Uint8Array>,
  expiresAt = Infinity,
): AsyncIterable<Uint8Array> {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeDoubleBE(expiresAt);
  yield header;
  if (Symbol.asyncIterator in content) yield* content;
  else yield content;
}

async function describe(key: string, file: FileHandle): Promise<BlobInfo> {
  const { buffer } = await file.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
  const expiresAt = buffer.readDoubleBE();
  return { key, size: (await file.stat()).size - HEADER_BYTES, ...(expiresAt !== Infinity && { expiresAt }) };
}

export async function openFileBlobs(root: string): Promise<Blobs> {
  const incoming = join(root, INCOMING);
  await rm(incoming, { recursive: true, force: true });
  await makeFolder(incoming);

  const folderOf = (parts: string[]): string => join(root, ...parts.map(fileName));
  const pathOf = (key: string): string => folderOf(key.split('/')) + SUFFIX;
  // Names change one at a time, so that nothing removes a blob or a folder that a put has just made.
  const queue = keyedQueue();
  const alone = (task: () => Promise<void>): Promise<void> => queue('', task);

  async function infoOf(key: string): Promise<BlobInfo | undefined> {
    const file = await open(pathOf(key)).catch(ignoreMissing);
    return file && describe(key, file).finally(() => file.close());
  }

  async function* walk(prefix: string): AsyncIterable<BlobInfo> {
    const names = await readdir(folderOf(prefix.split('/').slice(0, -1)), { withFileTypes: true }).catch(ignoreMissing);
    for (const entry of names ?? []) {
      const part = keyPart(entry.name.replace(SUFFIX, ''));
      if (!KEY_PART.test(part)) continue;
      if (entry.isDirectory()) yield* walk(`${prefix}${part}/`);
      const info = entry.name.endsWith(SUFFIX) && (await infoOf(prefix + part));
      if (info) yield info;
    }
  }

  async function remove(key: string): Promise<void> {
    await rm(pathOf(key), { force: true });
    let folder = dirname(pathOf(key));
    await syncFolder(folder).catch(ignoreMissing);
    const removeIfEmpty = (): Promise<boolean> =>
      rmdir(folder).then(
        () => true,
        () => false,
      );
    while (folder !== root && (await removeIfEmpty())) folder = dirname(folder);
  }

  return {
    async put(key, content, { expiresAt } = {}) {
      const path = pathOf(key);
      const draft = join(incoming, randomUUID());
      try {
        const size = (await writeSynced(draft, withHeader(content, expiresAt))) - HEADER_BYTES;
        await alone(async () => {
          await makeFolder(dirname(path));
          await rename(draft, path);
        });
        await syncFolder(dirname(path)).catch(ignoreMissing);
        return { key, size, ...(expiresAt !== undefined && { expiresAt }) };
      } catch (cause) {
        await rm(draft, { force: true });
        if (!['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(cause))) throw cause;
        throw coreProblem('core.unavailable', 'The server has no room for this file.', { cause });
      }
    },

    async get(key) {
      const file = await open(pathOf(key)).catch(ignoreMissing);
      if (!file) return undefined;
      let blob;
      try {
        const info = await describe(key, file);
        if (!isExpired(info)) blob = { ...info, content: file.createReadStream({ start: HEADER_BYTES }) };
        return blob;
      } finally {
        if (!blob) await file.close();
      }
    },

    async *list(prefix) {
      for await (const info of walk(prefix)) if (!isExpired(info)) yield info;
    },

    delete: (key) => alone(() => remove(key)),

    async sweep() {
      for await (const listed of walk('')) {
        if (!isExpired(listed)) continue;
        await alone(async () => {
          const info = await infoOf(listed.key);
          if (info && isExpired(info)) await remove(info.key);
        });
      }
    },
  };
}
