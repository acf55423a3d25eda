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

/** A server allows 100 HTTP/2 streams on a connection, and further ones wait unseen. */
const STREAMS_PER_CONNECTION = 80;
const KEEP_ALIVE_MS = 10_000;
const SILENCE_MS = 10_000;

/** A follower may not have the last acknowledged append yet. */
export const LEADER = { requiresLeader: true };

export interface Connection {
  client: EventStoreDBClient;
  call<T>(task: () => Promise<T>): Promise<T>;
  /** A client with room for one more subscription, on a connection that no call waits for. */
  borrow(): { client: EventStoreDBClient; giveBack(): void };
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
  const call = pLimit(STREAMS_PER_CONNECTION);
  const subscribing: { client: EventStoreDBClient; streams: number }[] = [];

  return {
    client,
    call,

    borrow() {
      let lender = subscribing.find(({ streams }) => streams < STREAMS_PER_CONNECTION);
      if (!lender) {
        // gRPC gives channels with equal options the same connection.
        const keepAlive = `keepAliveInterval=${KEEP_ALIVE_MS + subscribing.length + 1}`;
        lender = { client: createClient(`${url}${url.includes('?') ? '&' : '?'}${keepAlive}`), streams: 0 };
        subscribing.push(lender);
      }
      lender.streams++;
      return { client: lender.client, giveBack: () => void lender.streams-- };
    },

    read<R extends Pick<ResolvedEvent, 'event'>>(open: () => StreamingRead<R>) {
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
      const clients = [client, ...subscribing.map(({ client }) => client)];
      await Promise.allSettled(clients.map(async (one) => (await one['getChannel']()).close()));
    },
  };
}
