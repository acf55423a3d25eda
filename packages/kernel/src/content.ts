import { randomUUID } from 'node:crypto';
import { envelop, type Origin } from './events.ts';
import type { EventLog } from './ports/event-log.ts';

/** A multiple of 3, so that the parts' base64 joins into one; small enough for one append. */
const PART_BYTES = 600_000;

interface ContentPart {
  type: 'ContentPart';
  /** Tells apart the parts of writers that ran at once or were cut short. */
  writer: string;
  base64: string;
  last: boolean;
}

/** Stores JSON that may be too large for one append in a stream of its own, before the event that names the stream. */
export async function writeContent(log: EventLog, stream: string, origin: Origin, value: unknown): Promise<void> {
  const bytes = Buffer.from(JSON.stringify(value));
  const writer = randomUUID();
  for (let start = 0; start < bytes.length; start += PART_BYTES) {
    const end = start + PART_BYTES;
    const part: ContentPart = {
      type: 'ContentPart',
      writer,
      base64: bytes.toString('base64', start, end),
      last: end >= bytes.length,
    };
    await log.append(stream, 'any', envelop(origin, [part]));
  }
}

/** The first value that was written whole. */
export async function readContent<T>(log: EventLog, stream: string): Promise<T> {
  const parts = (await log.read<ContentPart>(stream)).map(({ event }) => event);
  const writer = parts.find(({ last }) => last)?.writer;
  const base64 = parts.flatMap((part) => (part.writer === writer ? [part.base64] : [])).join('');
  return JSON.parse(Buffer.from(base64, 'base64').toString()) as T;
}
