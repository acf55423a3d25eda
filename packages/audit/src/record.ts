import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  isoTime,
  streamName,
  type Cause,
  type CredentialKind,
  type EventLog,
  type Outcome,
  type Recorded,
} from '@bpms/kernel';

const PAGE = 1000;

export const RECORDS = 'audit';

/** One record. Its stream gives the tenant, its revision the sequence number, its metadata the time and the trace. */
export interface AuditRecorded {
  type: 'AuditRecorded';
  actor?: string;
  credential?: { kind: CredentialKind; id: string };
  surface: string;
  tool: string;
  outcome: Outcome;
  code?: string;
  commandId?: string;
  cause?: Cause;
  targets?: readonly string[];
  input?: unknown;
  facts?: Record<string, string | number | boolean | undefined>;
  /** Sealed under the actor's key. */
  address?: string;
}

export type StoredRecord = Recorded<AuditRecorded>;

/** A record as outsiders get it. */
export interface AuditRecord extends Omit<AuditRecorded, 'type'> {
  type: 'record';
  sequence: number;
  tenant: string;
  time: string;
  id: string;
  traceparent?: string;
}

export const auditStream = (tenant: string): string => streamName(RECORDS, tenant);

/** Its JSON is what the chain hashes, so these members and their order never change. */
export function toRecord({ id, revision, event, meta }: StoredRecord): AuditRecord {
  return {
    type: 'record',
    sequence: revision,
    tenant: meta.tenant,
    time: isoTime(meta.time),
    id,
    traceparent: meta.traceparent,
    actor: event.actor,
    credential: event.credential,
    surface: event.surface,
    tool: event.tool,
    outcome: event.outcome,
    code: event.code,
    commandId: event.commandId,
    cause: event.cause,
    targets: event.targets,
    input: event.input,
    facts: event.facts,
    address: event.address,
  };
}

export const toLine = (stored: StoredRecord): string => JSON.stringify(toRecord(stored));

/** The revision that the stream's next event will get. */
export async function endOf(log: EventLog, stream: string): Promise<number> {
  const [last] = await log.read(stream, { backwards: true, limit: 1 });
  return last ? last.revision + 1 : 0;
}

/** The events from revision `from` to just before `end`. */
export async function* readPages<E extends { type: string } = AuditRecorded>(
  log: EventLog,
  stream: string,
  from: number,
  end: number,
  pageSize = PAGE,
): AsyncGenerator<Recorded<E>[]> {
  while (from < end) {
    const page = await log.read<E>(stream, { from, limit: Math.min(pageSize, end - from) });
    const last = page.at(-1);
    if (!last) return;
    yield page;
    from = last.revision + 1;
    await letOthersRun();
  }
}
