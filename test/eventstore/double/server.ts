import { promisify } from 'node:util';
import { openSqliteLog } from '@bpms/embedded';
import operationsGrpc from '@eventstore/db-client/generated/operations_grpc_pb.js';
import operations from '@eventstore/db-client/generated/operations_pb.js';
import featuresGrpc from '@eventstore/db-client/generated/serverfeatures_grpc_pb.js';
import features from '@eventstore/db-client/generated/serverfeatures_pb.js';
import streamsGrpc from '@eventstore/db-client/generated/streams_grpc_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { append } from './append.ts';
import { read, type ReadCall } from './read.ts';
import { openStore } from './store.ts';
import { failure, nameOf, streamDeleted } from './wire.ts';

const { StreamsService } = streamsGrpc;
const METHODS = ['read', 'append', 'tombstone'];

/** Runs in place of the next append. `write` stores the events; the client is then told that the server timed out. */
type AppendFault = (write: () => Promise<unknown>) => Promise<unknown>;

/**
 * A stand-in for EventStoreDB that serves the real client on loopback, for tests alone. It has the calls that the
 * product makes and says so in ServerFeatures; soft deletes, stream metadata, gossip and accounts are absent.
 */
export async function startDouble(file: string, { port = 0, credentials = ServerCredentials.createInsecure() } = {}) {
  const store = await openStore(await openSqliteLog(file));
  const subscriptions = new Set<ReadCall>();
  const appendFaults: AppendFault[] = [];
  const authorizations = new Set<string>();
  const server = new Server({
    'grpc.max_receive_message_length': 17 * 1024 * 1024,
    'grpc.max_concurrent_streams': 100,
  });
  const reply = (callback, answer: Promise<unknown>) => answer.then((response) => callback(null, response), callback);

  server.addService(
    { ...StreamsService, read: { ...StreamsService.read, responseSerialize: (bytes: Buffer) => bytes } },
    {
      read(call: ReadCall) {
        for (const header of call.metadata.get('authorization')) authorizations.add(String(header));
        if (call.request.getOptions().hasSubscription())
          subscriptions.add(call.on('cancelled', () => subscriptions.delete(call)));
        read(store, call);
      },
      append(call, callback) {
        const messages: streams.AppendReq[] = [];
        call.on('data', (message) => messages.push(message));
        call.on('end', () => {
          if (call.cancelled) return;
          const write = () => append(store, messages);
          const timedOut = () => Promise.reject(failure(status.ABORTED, 'Operation timed out'));
          reply(callback, appendFaults.shift()?.(write).then(timedOut) ?? write());
        });
      },
      tombstone({ request }, callback) {
        const name = nameOf(request.getOptions().getStreamIdentifier());
        reply(
          callback,
          store
            .tombstone(name)
            .then((done) => (done ? new streams.TombstoneResp() : Promise.reject(streamDeleted(name)))),
        );
      },
    },
  );
  server.addService(featuresGrpc.ServerFeaturesService, {
    getSupportedMethods(_, callback) {
      const methods = METHODS.map((name) =>
        new features.SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName(name),
      );
      callback(
        null,
        new features.SupportedMethods().setEventStoreServerVersion('0.0.0-double').setMethodsList(methods),
      );
    },
  });
  server.addService(operationsGrpc.OperationsService, {
    startScavenge: (_, callback) =>
      reply(
        callback,
        store.scavenge().then(() => new operations.ScavengeResp()),
      ),
  });
  const boundPort = await promisify(server.bindAsync.bind(server))(`127.0.0.1:${port}`, credentials);

  return {
    port: boundPort,
    url: `esdb://127.0.0.1:${boundPort}?tls=false`,
    /** The Authorization headers that reads have carried. */
    authorizations,
    openSubscriptions: () => subscriptions.size,
    failAppend: (fault: AppendFault) => appendFaults.push(fault),
    dropSubscriptions() {
      for (const call of subscriptions) call.emit('error', failure(status.UNAVAILABLE, 'Server is shutting down'));
    },
    async stop() {
      server.forceShutdown();
      await store.close();
    },
  };
}

export type Double = Awaited<ReturnType<typeof startDouble>>;
