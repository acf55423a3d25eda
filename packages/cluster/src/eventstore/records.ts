import {
  LOG_START,
  parseStreamName,
  type DomainEvent,
  type Envelope,
  type EventMeta,
  type Position,
  type Recorded,
} from '@bpms/kernel';
import {
  jsonEvent,
  START,
  type EventData,
  type Position as AllPosition,
  type RecordedEvent,
} from '@eventstore/db-client';

const TOMBSTONE = '$streamDeleted';
const hex = (offset: bigint): string => offset.toString(16).padStart(16, '0');

export const toPosition = ({ commit, prepare }: AllPosition): Position => hex(commit) + hex(prepare);

export function toAllPosition(position: Position): AllPosition | typeof START {
  if (position === LOG_START) return START;
  return { commit: BigInt(`0x${position.slice(0, 16)}`), prepare: BigInt(`0x${position.slice(16)}`) };
}

export function toEventData({ id, event, meta }: Envelope): EventData {
  // Given an object, the client would take it through base64.
  return jsonEvent({
    id,
    type: event.type,
    data: { ...event },
    metadata: new TextEncoder().encode(JSON.stringify(meta)),
  });
}

/** The stream's name in the log, or nothing for a record of the server or of another installation. */
export function ownStream(prefix: string, { streamId }: RecordedEvent): string | undefined {
  return streamId.startsWith(`${prefix}.`) ? streamId.slice(prefix.length + 1) : undefined;
}

export function positionOf({ position }: RecordedEvent): Position {
  if (!position) throw new Error('EventStoreDB sent a record without its position. Version 23.10 or later is needed.');
  return toPosition(position);
}

export function toRecorded<E extends DomainEvent>(prefix: string, record: RecordedEvent): Recorded<E> {
  const stream = record.streamId.slice(prefix.length + 1);
  const { id, type, data, metadata, revision, created } = record;
  const erased = type === TOMBSTONE;
  return {
    id,
    event: (erased ? { type: 'StreamErased' } : data) as E,
    meta: erased
      ? { v: 1, time: created.getTime(), tenant: parseStreamName(stream).tenant, surface: 'system' }
      : (metadata as unknown as EventMeta),
    stream,
    revision: erased ? Number.MAX_SAFE_INTEGER : Number(revision),
    position: positionOf(record),
  };
}
