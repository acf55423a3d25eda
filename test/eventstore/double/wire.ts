import shared from '@eventstore/db-client/generated/shared_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { Metadata, status } from '@grpc/grpc-js';
import type { StoredRecord } from './store.ts';

const { ReadResp } = streams;

export const nameOf = (identifier: shared.StreamIdentifier) => Buffer.from(identifier.getStreamName_asU8()).toString();
export const identifierOf = (name: string) =>
  new shared.StreamIdentifier().setStreamName(new Uint8Array(Buffer.from(name)));

/** A gRPC failure, with the trailers by which the client tells failures apart. */
export function failure(code: status, details: string, trailers: Record<string, string> = {}) {
  const metadata = new Metadata();
  for (const [name, value] of Object.entries(trailers)) metadata.set(name, value);
  return Object.assign(new Error(details), { code, details, metadata });
}

export const streamDeleted = (name: string) =>
  failure(status.FAILED_PRECONDITION, `Event stream '${name}' is deleted.`, {
    exception: 'stream-deleted',
    'stream-name': name,
  });

export const encode = (response: streams.ReadResp) => Buffer.from(response.serializeBinary());

const encoded = new WeakMap<StoredRecord, Buffer>();

export function encodeRecord(record: StoredRecord): Buffer {
  if (!encoded.has(record)) {
    const position = String(record.position);
    const event = new ReadResp.ReadEvent.RecordedEvent()
      .setId(new shared.UUID().setString(record.id))
      .setStreamIdentifier(identifierOf(record.stream))
      .setStreamRevision(String(record.revision))
      .setCommitPosition(position)
      .setPreparePosition(position)
      .setData(record.data.toString('base64'))
      .setCustomMetadata(record.metadata.toString('base64'));
    event
      .getMetadataMap()
      .set('type', record.type)
      .set('content-type', 'application/json')
      .set('created', `${record.created}0000`);
    encoded.set(
      record,
      encode(new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event).setCommitPosition(position))),
    );
  }
  return encoded.get(record);
}
