import type { KeyObject } from 'node:crypto';
import { z } from 'zod';
import { checkpointSchema, FIRST_HASH, isSigned, MARK_CHARS, nextHash, type Checkpoint } from './checkpoint.ts';

type Lines = AsyncIterable<string[]> | Iterable<string[]>;

/** The two parts of an export, as batches of lines. */
export interface Evidence {
  records: Lines;
  checkpoints: Lines;
}

export const verdictSchema = z.object({
  valid: z.boolean(),
  records: z.int().describe('Records read.'),
  tenant: z.string().optional(),
  asOf: z.iso.datetime().optional().describe('The log was complete at this time.'),
  outsideCheckpoints: z.int().optional().describe('How many checkpoints kept elsewhere were compared.'),
  firstBadSequence: z.int().optional(),
  reason: z.string().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

class Mismatch extends Error {
  readonly sequence: number;
  constructor(sequence: number, reason: string) {
    super(reason);
    this.sequence = sequence;
  }
}

function parseCheckpoint(line: string): Checkpoint | undefined {
  try {
    return checkpointSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Walks one list of checkpoints beside the records. */
class Witness {
  /** The first that covers more records than were read. */
  next: Checkpoint | undefined;
  last: Checkpoint | undefined;
  passed = 0;
  private readonly name: string;
  private readonly checkpoints: AsyncGenerator<Checkpoint>;

  constructor(name: string, lines: Lines, publicKey: KeyObject) {
    this.name = name;
    this.checkpoints = this.authentic(lines, publicKey);
  }

  private async *authentic(lines: Lines, publicKey: KeyObject): AsyncGenerator<Checkpoint> {
    for await (const batch of lines) {
      for (const line of batch) {
        const checkpoint = parseCheckpoint(line);
        if (checkpoint && isSigned(checkpoint, publicKey)) yield checkpoint;
        else throw new Mismatch(this.last?.records ?? 0, `${this.name} is damaged, or not signed with this key.`);
      }
    }
  }

  /** Throws if the record just hashed has another mark. True if a checkpoint is due. */
  sees(records: number, hash: string): boolean {
    if (!this.next) return false;
    const { marks } = this.next;
    const at = marks.length - (this.next.records - records + 1) * MARK_CHARS;
    if (at >= 0 && !marks.startsWith(hash.slice(0, MARK_CHARS), at)) throw this.differs(records - 1);
    return this.next.records === records;
  }

  /** Passes the checkpoints that are due. One for fewer records is a repeat of a delivery, and says nothing new. */
  async advance(records: number, hash: string): Promise<void> {
    do {
      if (this.next?.records === records) {
        if (this.next.hash !== hash) throw this.differs(Math.max(0, records - 1));
        this.last = this.next;
        this.passed++;
      }
      this.next = (await this.checkpoints.next()).value as Checkpoint | undefined;
    } while (this.next && this.next.records <= records);
  }

  /** Where no mark vouches for the records before, the change may be anywhere since the last checkpoint passed. */
  private differs(sequence: number): Mismatch {
    const firstMarked = this.next ? this.next.records - this.next.marks.length / MARK_CHARS : 0;
    if (sequence > firstMarked || sequence === (this.last?.records ?? 0))
      return new Mismatch(sequence, `${this.name} was signed over another record.`);
    return new Mismatch(
      this.last?.records ?? 0,
      `${this.name} was signed over other records, between this and ${sequence}.`,
    );
  }

  async close(): Promise<void> {
    await this.checkpoints.return(undefined);
  }
}

/**
 * Checks the records against their checkpoints, and against any that were kept `outside` the installation, in the
 * order written. Memory does not grow with the log.
 */
export async function verifyChain(
  evidence: Evidence,
  publicKey: KeyObject,
  { outside: outsideLines, signal }: { outside?: Lines; signal?: AbortSignal } = {},
): Promise<Verdict> {
  const own = new Witness('A checkpoint', evidence.checkpoints, publicKey);
  const outside = new Witness('An outside checkpoint', outsideLines ?? [], publicKey);
  let records = 0;
  let hash = FIRST_HASH;

  async function walk(): Promise<Checkpoint> {
    await own.advance(0, hash);
    await outside.advance(0, hash);
    for await (const lines of evidence.records) {
      signal?.throwIfAborted();
      for (const line of lines) {
        if (!line.startsWith(`{"type":"record","sequence":${records},`))
          throw new Mismatch(records, 'The record is missing, or another line stands in its place.');
        if (!own.next) throw new Mismatch(records, 'No checkpoint covers the record.');
        hash = nextHash(hash, line);
        records++;
        if (own.sees(records, hash)) await own.advance(records, hash);
        if (outside.sees(records, hash)) await outside.advance(records, hash);
      }
    }
    const { last } = own;
    // An outside checkpoint that is younger than the export may well cover more.
    if (own.next || (last && outside.next && outside.next.time <= last.time))
      throw new Mismatch(records, 'The log is cut off: a checkpoint covers more records.');
    if (!last?.closing) throw new Mismatch(records, 'The export is cut off: it has no closing checkpoint.');
    if (outsideLines && outside.last?.tenant !== last.tenant)
      throw new Mismatch(0, 'No outside checkpoint is of this tenant and as old as the export.');
    return last;
  }

  try {
    const { tenant, time } = await walk();
    return { valid: true, records, tenant, asOf: time, ...(outsideLines && { outsideCheckpoints: outside.passed }) };
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    return { valid: false, records, firstBadSequence: error.sequence, reason: error.message };
  } finally {
    await Promise.all([own.close(), outside.close()]);
  }
}
