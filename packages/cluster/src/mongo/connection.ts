import { ConfigurationError } from '@bpms/kernel';
import { MongoClient, MongoNetworkError, MongoServerError, MongoSystemError } from 'mongodb';
import { unavailable } from '../unavailable.ts';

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

/** Reports a server that cannot be reached, or has stepped down, as `core.unavailable`. */
export async function reachable<T>(call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    const away =
      error instanceof MongoNetworkError ||
      error instanceof MongoSystemError ||
      (error instanceof MongoServerError && error.hasErrorLabel('RetryableWriteError'));
    throw away ? unavailable('MongoDB', error) : error;
  }
}
