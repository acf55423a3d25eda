import { createHash, randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import {
  aggregate,
  coreProblem,
  duration,
  limit,
  streamName,
  type Caller,
  type Platform,
  type Problem,
} from '@bpms/kernel';
import { tableLimits } from '@bpms/tabular';
import { personalBlobs } from './personal-blobs.ts';
import { problem } from './problems.ts';

export interface Upload {
  name: string;
  size: number;
  content: Readable;
}

export interface Uploads {
  /** Rejects with `file.not-found` unless this caller's user uploaded it and it has not expired. */
  require(caller: Caller, fileId: string): Promise<void>;
  /** Rejects as `require` does. An upload never changes. */
  open(caller: Caller, fileId: string): Promise<Upload>;
}

export interface FileUploaded {
  type: 'FileUploaded';
  fileId: string;
  key: string;
  name: string;
  size: number;
  digest: string;
  expiresAt: number;
}

export interface Delivery {
  fileId: string;
  name: string;
  /** As the sender states it, so that a refusal need not wait for the bytes. */
  statedSize: number;
  content: AsyncIterable<Uint8Array>;
}

export interface UploadStore extends Uploads {
  find(caller: Caller, fileId: string): Promise<FileUploaded | undefined>;
  /** The first delivery under an id stays. Another with the same bytes is a repeat; one with others gets `taken`. */
  receive(caller: Caller, delivery: Delivery, taken: Problem): Promise<FileUploaded>;
}

export const uploadsStream = (tenant: string, userId: string): string => streamName('uploads', tenant, userId);

const missing = (): Problem =>
  problem('file.not-found', 'You have no upload with this id. It may have expired, or not have been delivered yet.');

export function createUploads({ log, blobs, settings }: Platform): UploadStore {
  const { uploadBytes } = tableLimits(settings);
  const quotaBytes = limit(settings, 'upload-bytes-per-user', 10 * uploadBytes);
  const quotaFiles = limit(settings, 'uploads-per-user', 1000);
  const retentionMs = settings.file('files.upload-retention', duration.prefault('24h'));
  const streams = aggregate<FileUploaded[], FileUploaded>(log, {
    cache: { max: 10_000, sizeOf: (files) => Math.min(files.length, 1000) },
    initial: () => [],
    evolve: (files, file, { meta }) => [...files.filter(({ expiresAt }) => expiresAt > meta.time), file],
  });

  const unexpired = (files: FileUploaded[]): FileUploaded[] => files.filter(({ expiresAt }) => expiresAt > Date.now());
  const filesOf = async ({ tenant, userId }: Caller): Promise<FileUploaded[]> =>
    unexpired((await streams.load(uploadsStream(tenant, userId))).state);
  const find: UploadStore['find'] = async (caller, id) => (await filesOf(caller)).find(({ fileId }) => fileId === id);

  function requireRoom(others: FileUploaded[], size: number): void {
    if (size > uploadBytes) throw coreProblem('core.too-large', `A file may have at most ${uploadBytes} bytes.`);
    if (others.length >= quotaFiles || others.reduce((sum, file) => sum + file.size, size) > quotaBytes) {
      const detail = `One user may keep ${quotaFiles} uploads and ${quotaBytes} bytes. Wait for older ones to expire.`;
      throw problem('file.quota-exceeded', detail);
    }
  }

  return {
    find,

    async require(caller, fileId) {
      if (!(await find(caller, fileId))) throw missing();
    },

    async open(caller, fileId) {
      const file = await find(caller, fileId);
      const blob = file && (await blobs.get(file.key));
      if (!blob) throw missing();
      return { name: file.name, size: blob.size, content: blob.content };
    },

    async receive(caller, { fileId, name, statedSize, content }, taken) {
      const { tenant, userId } = caller;
      const others = (await filesOf(caller)).filter((file) => file.fileId !== fileId);
      requireRoom(others, statedSize);

      const hash = createHash('sha256');
      async function* measured(): AsyncGenerator<Uint8Array> {
        let size = 0;
        for await (const chunk of content) {
          requireRoom(others, (size += chunk.length));
          hash.update(chunk);
          yield chunk;
        }
        if (size === 0) throw problem('file.empty', "The request has no body. Send the file's bytes as the body.");
      }
      const key = `${personalBlobs(tenant, userId)}uploads/${randomUUID()}`;
      const expiresAt = Date.now() + retentionMs;
      const { size } = await blobs.put(key, measured(), { expiresAt });

      const received: FileUploaded = {
        type: 'FileUploaded',
        fileId,
        key,
        name,
        size,
        digest: hash.digest('hex'),
        expiresAt,
      };
      let kept: FileUploaded | undefined;
      try {
        await streams.execute(uploadsStream(tenant, userId), { tenant, surface: 'rest', actor: userId }, (files) => {
          kept = unexpired(files).find((file) => file.fileId === fileId);
          if (kept) return [];
          requireRoom(unexpired(files), size);
          return [(kept = received)];
        });
      } finally {
        if (kept !== received) await blobs.delete(key);
      }
      if (kept?.digest !== received.digest) throw taken;
      return kept;
    },
  };
}
