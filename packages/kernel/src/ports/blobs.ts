import type { Readable } from 'node:stream';

export interface BlobInfo {
  key: string;
  size: number;
  /** Unix milliseconds. An expired blob reads as missing. */
  expiresAt?: number;
}

/** Holds only what expires or can be rebuilt. A key is `/`-separated parts of letters, digits and `_.-`. */
export interface Blobs {
  /** Durable when it resolves. Readers see the old content or all of the new; a failed source leaves nothing. */
  put(
    key: string,
    content: Uint8Array | AsyncIterable<Uint8Array>,
    options?: { expiresAt?: number },
  ): Promise<BlobInfo>;
  get(key: string): Promise<(BlobInfo & { content: Readable }) | undefined>;
  /** The blobs whose keys start with the prefix, which is empty or ends in `/`. */
  list(prefix: string): AsyncIterable<BlobInfo>;
  delete(key: string): Promise<void>;
  /** Deletes the expired blobs. */
  sweep(): Promise<void>;
}
