import type { Blobs } from './blobs.ts';
import type { Bus } from './bus.ts';
import type { EventLog } from './event-log.ts';
import type { ReadStore } from './read-store.ts';

/** All that differs between the embedded mode and a cluster. */
export interface Ports {
  mode: 'embedded' | 'cluster';
  log: EventLog;
  bus: Bus;
  readStore: ReadStore;
  blobs: Blobs;
  /** 32 random bytes, made once per installation, from which the signing, digest and URL keys derive. */
  rootSecret: Buffer;
  /** Rejects, naming the store, while one cannot be used. */
  check(): Promise<void>;
  close(): Promise<void>;
}
