import { envelop, NO_STREAM, streamName, systemOrigin, type EventLog, type Keys } from '@bpms/kernel';
import {
  checkpointSchema,
  FIRST_HASH,
  isSigned,
  MARK_CHARS,
  nextHash,
  signingKey,
  type Checkpoint,
} from './checkpoint.ts';
import { problem } from './problems.ts';
import { auditStream, endOf, readPages, toLine } from './record.ts';
import { verifyChain, type Evidence, type Verdict } from './verify.ts';

export const CHECKPOINTS = 'checkpoint';
/** Bounds a checkpoint's marks. */
const RECORDS_PER_CHECKPOINT = 10_000;
const CHECKPOINTS_PER_READ = 100;

export interface CheckpointSigned {
  type: 'CheckpointSigned';
  checkpoint: Checkpoint;
}

export const checkpointStream = (tenant: string): string => streamName(CHECKPOINTS, tenant);

/** The hash chain over each tenant's records. */
export interface Chain {
  publicKeyPem: string;
  /**
   * Stores checkpoints for the records that none covers or, if the last is older than `idleMs`, one that says that
   * nothing was added. Resolves with the time of the last.
   */
  extend(tenant: string, idleMs: number, signal?: AbortSignal): Promise<number>;
  /** The records up to now, and checkpoints that cover them all. It stores nothing. */
  evidence(tenant: string): Promise<Evidence>;
  verify(tenant: string, signal?: AbortSignal): Promise<Verdict>;
}

export function createChain({ log, keys }: { log: EventLog; keys: Keys }): Chain {
  const key = signingKey(keys);

  async function lastOf(tenant: string): Promise<{ last?: Checkpoint; revision: number; forged: boolean }> {
    const [stored] = await log.read<CheckpointSigned>(checkpointStream(tenant), { backwards: true, limit: 1 });
    if (!stored) return { revision: NO_STREAM, forged: false };
    const last = checkpointSchema.safeParse(stored.event.checkpoint).data;
    return { last, revision: stored.revision, forged: last?.tenant !== tenant || !isSigned(last, key.publicKey) };
  }

  /** It goes on from the signed hash and never from the first record, so an edited record is never signed again. */
  async function* signOnward(
    tenant: string,
    last: Checkpoint | undefined,
    end: number,
    closing: boolean,
  ): AsyncGenerator<Checkpoint> {
    let { records, hash } = last ?? { records: 0, hash: FIRST_HASH };
    let marks = '';
    for await (const page of readPages(log, auditStream(tenant), records, end)) {
      for (const stored of page) {
        if (marks.length === RECORDS_PER_CHECKPOINT * MARK_CHARS) {
          yield key.sign({ tenant, records, hash, marks, closing: false });
          marks = '';
        }
        hash = nextHash(hash, toLine(stored));
        marks += hash.slice(0, MARK_CHARS);
        records = stored.revision + 1;
      }
    }
    yield key.sign({ tenant, records, hash, marks, closing });
  }

  async function evidence(tenant: string): Promise<Evidence> {
    // In this order, no stored checkpoint covers a record past the end.
    const { last, revision, forged } = await lastOf(tenant);
    const end = await endOf(log, auditStream(tenant));

    async function* lines(): AsyncGenerator<string[]> {
      for await (const page of readPages(log, auditStream(tenant), 0, end)) yield page.map(toLine);
    }
    async function* checkpoints(): AsyncGenerator<string[]> {
      const stored = readPages<CheckpointSigned>(log, checkpointStream(tenant), 0, revision + 1, CHECKPOINTS_PER_READ);
      for await (const page of stored) yield page.map(({ event }) => JSON.stringify(event.checkpoint));
      if (forged) return;
      for await (const checkpoint of signOnward(tenant, last, end, true)) yield [JSON.stringify(checkpoint)];
    }
    return { records: lines(), checkpoints: checkpoints() };
  }

  return {
    publicKeyPem: String(key.publicKey.export({ type: 'spki', format: 'pem' })),
    evidence,

    async extend(tenant, idleMs, signal) {
      const { last, forged, ...stored } = await lastOf(tenant);
      if (forged)
        throw problem('audit.tampered', `The last checkpoint of ${tenant} is not signed by this installation.`);
      const end = await endOf(log, auditStream(tenant));
      if (last && end <= last.records && Date.now() < Date.parse(last.time) + idleMs) return Date.parse(last.time);
      for await (const checkpoint of signOnward(tenant, last, end, false)) {
        const signed: CheckpointSigned = { type: 'CheckpointSigned', checkpoint };
        // The expected revision fences a second signer.
        await log.append(checkpointStream(tenant), stored.revision++, envelop(systemOrigin(tenant), [signed]));
        if (signal?.aborted) break;
      }
      return Date.now();
    },

    verify: async (tenant, signal) => verifyChain(await evidence(tenant), key.publicKey, { signal }),
  };
}
