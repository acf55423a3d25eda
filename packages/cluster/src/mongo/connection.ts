import { ConfigurationError } from '@bpms/kernel';
import { MongoClient, MongoNetworkError, MongoServerError, MongoSystemError } from 'mongodb';
import { unavailable } from '../unavailable.ts';

/**
 * A write that outlasts a crash. The journal is written in order, so it covers all before it. `w` is left to the
 * server: asked for a majority, a standalone 8.0 answers before it has journaled.
 */
export const DURABLE = { writeConcern: { journal: true } } as const;

/** Reads go to the primary whatever the URL says: a checkpoint read there promises nothing about a secondary's rows. */
export function mongoClient(url: string, appName: string): MongoClient {
  try {
    return new MongoClient(url, {
      appName,
      readPreference: 'primary',
      serverSelectionTimeoutMS: 5000,
      socketTimeoutMS: 60_000,
      maxPoolSize: 20,
    });
  } catch {
    throw new ConfigurationError('BPMS_MONGODB_URL is not a valid connection string.');
  }
}

/** A cursor that a restart has lost, and the codes of a server that is shutting down or stepping down. */
const INTERRUPTED: unknown[] = [43, 91, 189, 10107, 11600, 11602, 13435, 13436];

/** Reports a server that cannot be reached, or has stepped down, as `core.unavailable`. */
function explain(error: unknown): never {
  const away =
    error instanceof MongoNetworkError ||
    error instanceof MongoSystemError ||
    (error instanceof MongoServerError &&
      (error.hasErrorLabel('RetryableWriteError') || INTERRUPTED.includes(error.code)));
  throw away ? unavailable('MongoDB', error) : error;
}

export const reachable = <T>(call: Promise<T>): Promise<T> => call.catch(explain);

export async function* reachableItems<T>(items: AsyncIterable<T>): AsyncGenerator<T> {
  try {
    yield* items;
  } catch (error) {
    explain(error);
  }
}
