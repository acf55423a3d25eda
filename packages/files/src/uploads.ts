import type { Readable } from 'node:stream';
import type { Caller } from '@bpms/kernel';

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
