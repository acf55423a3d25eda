import { ConfigurationError } from '@bpms/kernel';
import {
  EventStoreDBClient,
  NotLeaderError,
  StreamNotFoundError,
  type ResolvedEvent,
  type StreamingRead,
} from '@eventstore/db-client';
import operationsGrpc from '@eventstore/db-client/generated/operations_grpc_pb.js';
import operations from '@eventstore/db-client/generated/operations_pb.js';
import pLimit from 'p-limit';

/** Servers allow 100 HTTP/2 streams on a connection, and subscriptions need theirs. */
const CALLS_AT_ONCE = 48;
const SILENCE_MS = 10_000;

/** A follower may not have the last acknowledged append yet. */
export const LEADER = { requiresLeader: true };

export interface Connection {
  client: EventStoreDBClient;
  call<T>(task: () => Promise<T>): Promise<T>;
  /** A missing stream reads as empty. */
  read<R extends Pick<ResolvedEvent, 'event'>>(open: () => StreamingRead<R>): Promise<NonNullable<R['event']>[]>;
  scavenge(): Promise<void>;
  close(): Promise<void>;
}

/** True if no server can have acted on the call. */
export function wasNotSent(error: unknown): boolean {
  const { message } = error as Error;
  return (
    error instanceof NotLeaderError ||
    /No connection established|Name resolution failed|Failed to discover/.test(message)
  );
}

function createClient(url: string): EventStoreDBClient {
  try {
    return EventStoreDBClient.connectionString(url);
  } catch {
    // The client's message quotes the string, password included.
    throw new ConfigurationError('BPMS_EVENTSTORE_URL is not a valid connection string, or names a missing file.');
  }
}

/** Contains the defects of @eventstore/db-client 6.2.1, for which it reaches protected members. The version is pinned. */
export function connect(url: string): Connection {
  const client = createClient(url);
  // Makes every write one Append call. The client's BatchAppend has no deadline, and a late reply crashes the process.
  client['supports'] = async () => false;
  const call = pLimit(CALLS_AT_ONCE);
  let used = false;

  return {
    client,
    call: (task) => ((used = true), call(task)),

    read<R extends Pick<ResolvedEvent, 'event'>>(open: () => StreamingRead<R>) {
      used = true;
      return call(async () => {
        const records: NonNullable<R['event']>[] = [];
        const stream = open();
        // Reads ignore the client's deadline.
        const timer = setTimeout(() => {
          stream.emit('error', new Error('EventStoreDB did not answer a read.'));
          stream.cancel().catch(() => undefined);
        }, SILENCE_MS);
        try {
          await new Promise((resolve, reject) => {
            stream.on('error', reject).on('end', () => resolve(undefined));
            stream.on('data', ({ event }) => {
              timer.refresh();
              if (event) records.push(event);
            });
          });
        } catch (error) {
          if (!(error instanceof StreamNotFoundError)) throw error;
        } finally {
          clearTimeout(timer);
        }
        return records;
      });
    },

    async scavenge() {
      const request = new operations.StartScavengeReq().setOptions(
        new operations.StartScavengeReq.Options().setThreadCount(1),
      );
      await client['execute'](
        operationsGrpc.OperationsClient,
        'startScavenge',
        (service) =>
          new Promise((resolve, reject) => {
            service.startScavenge(request, ...client['callArguments']({}), (error, reply) =>
              error ? reject(error) : resolve(reply),
            );
          }),
      );
    },

    async close() {
      // `dispose` leaves the channel open.
      if (used)
        await client['getChannel']().then(
          (channel) => channel.close(),
          () => undefined,
        );
    },
  };
}
