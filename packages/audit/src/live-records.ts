import { pause, watchLog, type Platform, type Stop } from '@bpms/kernel';
import { auditStream, RECORDS, toRecord, type AuditRecord, type AuditRecorded, type StoredRecord } from './record.ts';

const PAGE = 500;
/** Turns a trickle of records into batches, each of which costs every follower one check and one write. */
const GATHER_MS = 25;

interface Channel {
  /** The latest batch, which serves every follower that keeps up. */
  latest: AuditRecord[];
  wakes: Set<() => void>;
}

/** Batches of a tenant's records from a sequence number on, with no gap or repeat. After `idleMs`, an empty one. */
export type Follow = (
  tenant: string,
  from: number,
  idleMs: number,
  signal: AbortSignal,
) => AsyncGenerator<AuditRecord[]>;

/** All the followers of a process share one subscription to the log, which exists only while there are any. */
export function liveRecords({ log, logger }: Pick<Platform, 'log' | 'logger'>): Follow {
  const channels = new Map<string, Channel>();
  let subscription: Promise<Stop> | undefined;

  function announce(events: StoredRecord[]): void {
    const batches = new Map<Channel, AuditRecord[]>();
    for (const stored of events) {
      const channel = channels.get(stored.stream);
      if (channel && !batches.get(channel)?.push(toRecord(stored))) batches.set(channel, [toRecord(stored)]);
    }
    for (const [channel, batch] of batches) {
      channel.latest = batch;
      channel.wakes.forEach((wake) => wake());
    }
  }

  const subscribe = (): Promise<Stop> =>
    watchLog<AuditRecorded>({ log, logger }, RECORDS, async (events, signal) => {
      announce(events);
      if (events.length < PAGE) await pause(GATHER_MS, signal);
    });

  return async function* follow(tenant, next, idleMs, signal) {
    const stream = auditStream(tenant);
    const channel: Channel = channels.get(stream) ?? { latest: [], wakes: new Set() };
    let behind = true;
    let resume: (() => void) | undefined;
    const wake = (): void => {
      behind = true;
      resume?.();
    };
    channels.set(stream, channel);
    channel.wakes.add(wake);
    signal.addEventListener('abort', wake);
    const idle = setInterval(() => resume?.(), idleMs);

    async function take(): Promise<AuditRecord[]> {
      behind = false;
      const [first] = channel.latest;
      if (first && first.sequence <= next) return channel.latest.slice(next - first.sequence);
      const page = await log.read<AuditRecorded>(stream, { from: next, limit: PAGE });
      behind ||= page.length === PAGE;
      return page.map(toRecord);
    }

    try {
      // The subscription starts before the first read, so nothing falls between them.
      await (subscription ??= subscribe().catch((error: unknown) => {
        subscription = undefined;
        throw error;
      }));
      while (!signal.aborted) {
        if (!behind) await new Promise<void>((resolve) => (resume = resolve));
        if (signal.aborted) return;
        const records = behind ? await take() : [];
        next = (records.at(-1)?.sequence ?? next - 1) + 1;
        yield records;
      }
    } finally {
      clearInterval(idle);
      signal.removeEventListener('abort', wake);
      channel.wakes.delete(wake);
      if (channel.wakes.size === 0) channels.delete(stream);
      if (channels.size === 0) {
        const ending = subscription;
        subscription = undefined;
        await (
          await ending
        )?.();
      }
    }
  };
}
