import { randomUUID } from 'node:crypto';
import { background, batched, pause, repeat, type Bus, type Logger, type Stop } from '@bpms/kernel';
import type { Db } from 'mongodb';

const LEASE_MS = 7000;
const RENEW_MS = 1000;
const RESTART_MS = 1000;

interface Lease {
  _id: string;
  holder: string;
  until: Date;
}

interface Candidate {
  key: string;
  /** Tells this candidate from others for the same key, in this process too. */
  holder: string;
  task(signal: AbortSignal): Promise<void>;
  /** Set while it holds the lease. */
  stopTask?: Stop;
  /** Resolves when the task's last term has ended. */
  ended: Promise<void>;
}

/**
 * Leases are rows in MongoDB, timed by the server's clock. A process renews and bids for all of its leases in one
 * write, and taking one makes no other process pause, as a rebalance of a Kafka group would.
 */
export function mongoLeases(db: Db, logger: Logger): { lead: Bus['lead']; close: Stop } {
  const leases = db.collection<Lease>('leases');
  const candidates = new Set<Candidate>();
  let lapse: NodeJS.Timeout | undefined;

  function begin(candidate: Candidate): void {
    const { key, task, ended } = candidate;
    candidate.stopTask ??= background(async (signal) => {
      await ended;
      while (!signal.aborted) {
        try {
          return await task(signal);
        } catch (err) {
          if (!signal.aborted) logger.error({ err, lease: key }, 'A leased task failed and will start again');
          await pause(RESTART_MS, signal);
        }
      }
    });
  }

  function end(candidate: Candidate): void {
    if (candidate.stopTask) candidate.ended = candidate.stopTask();
    candidate.stopTask = undefined;
  }

  const bid = batched<void, void>(async () => {
    const bidders = [...candidates];
    if (bidders.length === 0) return;
    const sentAt = Date.now();
    await leases.bulkWrite(
      bidders.map(({ key, holder }) => {
        const free = { $or: [{ $eq: ['$holder', holder] }, { $lt: ['$until', '$$NOW'] }] };
        const taken = { _id: '$_id', holder, until: { $add: ['$$NOW', LEASE_MS] } };
        return {
          updateOne: {
            filter: { _id: key },
            update: [{ $replaceWith: { $cond: [free, taken, '$$ROOT'] } }],
            upsert: true,
          },
        };
      }),
    );
    const holders = new Set(await leases.distinct('holder', { _id: { $in: bidders.map(({ key }) => key) } }));
    for (const bidder of bidders) (holders.has(bidder.holder) && candidates.has(bidder) ? begin : end)(bidder);
    clearTimeout(lapse);
    lapse = setTimeout(() => candidates.forEach(end), sentAt + LEASE_MS - Date.now()).unref();
  });

  async function withdraw(candidate: Candidate): Promise<void> {
    if (!candidates.delete(candidate)) return;
    end(candidate);
    await candidate.ended;
    // If this fails, or a bid under way takes the lease again, it lapses by itself.
    await leases.deleteOne({ _id: candidate.key, holder: candidate.holder }).catch(() => undefined);
  }

  const stopBidding = background((signal) =>
    repeat({ name: 'Renewing leases', intervalMs: RENEW_MS, signal, logger }, bid),
  );

  return {
    async lead(service, name, task) {
      const candidate: Candidate = { key: `${service}/${name}`, holder: randomUUID(), task, ended: Promise.resolve() };
      candidates.add(candidate);
      // The next round reports a failure and tries again.
      bid().catch(() => undefined);
      return () => withdraw(candidate);
    },
    async close() {
      await stopBidding();
      await Promise.all([...candidates].map(withdraw));
    },
  };
}
