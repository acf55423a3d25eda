import { NO_STREAM } from '@bpms/kernel';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { status } from '@grpc/grpc-js';
import type { Expected, Store } from './store.ts';
import { failure, nameOf, streamDeleted } from './wire.ts';

const { AppendResp } = streams;
const MAX_APPEND_BYTES = 1024 * 1024;

function expectedOf(options: streams.AppendReq.Options): Expected {
  if (options.hasRevision()) return Number(options.getRevision());
  if (options.hasNoStream()) return NO_STREAM;
  return options.hasAny() ? 'any' : 'stream-exists';
}

function wrongRevision(expected: Expected, current: number): streams.AppendResp {
  const wrong = new AppendResp.WrongExpectedVersion();
  if (current === NO_STREAM) wrong.setCurrentNoStream(new shared.Empty());
  else wrong.setCurrentRevision(String(current));
  if (expected === 'any') wrong.setExpectedAny(new shared.Empty());
  else if (expected === 'stream-exists') wrong.setExpectedStreamExists(new shared.Empty());
  else if (expected === NO_STREAM) wrong.setExpectedNoStream(new shared.Empty());
  else wrong.setExpectedRevision(String(expected));
  return new AppendResp().setWrongExpectedVersion(wrong);
}

/** Answers the messages of one Append call: its options, then its events. */
export async function append(store: Store, [header, ...messages]: streams.AppendReq[]): Promise<streams.AppendResp> {
  const stream = nameOf(header.getOptions().getStreamIdentifier());
  const expected = expectedOf(header.getOptions());
  const events = messages
    .map((message) => message.getProposedMessage())
    .map((proposed) => ({
      id: proposed.getId().getString().toLowerCase(),
      type: proposed.getMetadataMap().get('type'),
      data: Buffer.from(proposed.getData_asU8()),
      metadata: Buffer.from(proposed.getCustomMetadata_asU8()),
    }));
  if (events.some(({ type }) => !type)) {
    const trailers = { exception: 'missing-required-metadata-property', 'required-metadata-properties': 'type' };
    throw failure(status.INVALID_ARGUMENT, 'Required metadata property type is missing.', trailers);
  }
  if (
    events.reduce((sum, { type, data, metadata }) => sum + data.length + metadata.length + 2 * type.length, 0) >
    MAX_APPEND_BYTES
  ) {
    const trailers = { exception: 'maximum-append-size-exceeded', 'maximum-append-size': String(MAX_APPEND_BYTES) };
    throw failure(status.INVALID_ARGUMENT, 'Maximum append size exceeded.', trailers);
  }

  const result = await store.append(stream, expected, events);
  if (result.outcome === 'deleted') throw streamDeleted(stream);
  if (result.outcome === 'wrong-revision') return wrongRevision(expected, result.current);
  const success = new AppendResp.Success();
  if (!result.last)
    return new AppendResp().setSuccess(success.setNoStream(new shared.Empty()).setNoPosition(new shared.Empty()));
  const position = String(result.last.position);
  success.setCurrentRevision(String(result.last.revision));
  return new AppendResp().setSuccess(
    success.setPosition(new AppendResp.Position().setCommitPosition(position).setPreparePosition(position)),
  );
}
