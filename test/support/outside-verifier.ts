// Written from docs/audit.md alone. It shares no code with the product.
import { createHash, verify } from 'node:crypto';

/** The first bad sequence number, or undefined if the export is whole and true. */
export function firstBadSequence(exported: string, pem: string, outside = ''): number | undefined {
  const split = (text: string) => text.split('\n').filter(Boolean);
  const isCheckpoint = (line: string) => JSON.parse(line).type === 'checkpoint';
  const records = split(exported).filter((line) => !isCheckpoint(line));
  const own = split(exported).filter(isCheckpoint);
  const closing = JSON.parse(own.at(-1) ?? '{}');
  const bad: number[] = [];

  const hashes = ['0'.repeat(64)];
  for (const [sequence, line] of records.entries()) {
    if (JSON.parse(line).sequence !== sequence) bad.push(sequence);
    hashes.push(createHash('sha256').update(`${hashes[sequence]}${line}`).digest('hex'));
  }

  const older = split(outside).filter((line) => JSON.parse(line).time <= closing.time);
  for (const { tenant, records: count, hash, marks, time, key, closing, signature } of [...own, ...older].map((line) =>
    JSON.parse(line),
  )) {
    const text = `bpms-audit-1\n${tenant}\n${count}\n${hash}\n${marks}\n${time}\n${key}\n${closing}`;
    const first = count - marks.length / 4;
    if (!verify(null, Buffer.from(text), pem, Buffer.from(signature, 'base64'))) bad.push(first);
    else if (hashes[count] !== hash) {
      const differing = (marks.match(/.{4}/g) ?? []).findIndex((mark, at) => !hashes[first + at + 1]?.startsWith(mark));
      bad.push(Math.min(first + Math.max(differing, 0), records.length));
    }
  }
  if (!closing.closing || closing.records !== records.length) bad.push(Math.min(records.length, closing.records ?? 0));
  return bad.length > 0 ? Math.min(...bad) : undefined;
}
