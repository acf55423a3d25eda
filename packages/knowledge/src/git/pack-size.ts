import { inflateSync, type Inflate } from 'node:zlib';
import { knowledgeProblem } from '../problems.ts';

const FIRST_OBJECT = 12;
const OFFSET_DELTA = 6;
const REFERENCE_DELTA = 7;

/** Git's numbers of variable length: seven bits a byte, the lowest first. Returns the number and where it ends. */
function readNumber(bytes: Buffer, start: number, firstBits = 7): [value: number, end: number] {
  let at = start;
  let value = bytes.readUInt8(at) % 2 ** firstBits;
  for (let shift = firstBits; bytes.readUInt8(at++) >= 128; shift += 7)
    value += (bytes.readUInt8(at) % 128) * 2 ** shift;
  return [value, at];
}

/** A small pack can unpack to any size, and the git library would hold all of it in memory. */
export function requirePackWithin(pack: Buffer, maxBytes: number): void {
  let total = 0;
  function count(bytes: number): void {
    total += bytes;
    if (total <= maxBytes) return;
    throw knowledgeProblem('knowledge.too-large', `Unpacked, the commit is over the limit of ${maxBytes} bytes.`);
  }

  for (let left = pack.readUInt32BE(8), at = FIRST_OBJECT; left > 0; left--) {
    const type = (pack.readUInt8(at) >> 4) & 7;
    const [size, afterSize] = readNumber(pack, at, 4);
    count(size);
    at = type === OFFSET_DELTA ? readNumber(pack, afterSize)[1] : afterSize + (type === REFERENCE_DELTA ? 20 : 0);
    const inflated: unknown = inflateSync(pack.subarray(at), { info: true, maxOutputLength: size + 1 });
    const { buffer, engine } = inflated as { buffer: Buffer; engine: Inflate };
    at += engine.bytesWritten;
    // A delta begins with the sizes of its base and of its result.
    if (type >= OFFSET_DELTA) count(readNumber(buffer, readNumber(buffer, 0)[1])[0]);
  }
}
