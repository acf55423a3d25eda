import type { KeyObject } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { coreProblem } from '@bpms/kernel';
import { verifyChain, type Evidence, type Verdict } from './verify.ts';

/** No record is longer than one append to the log. */
const MAX_LINE_CHARS = 2_000_000;
const CHUNK_BYTES = 256 * 1024;

export const ndjson = (lines: readonly string[]): string => (lines.length > 0 ? `${lines.join('\n')}\n` : '');

export async function* exportText({ records, checkpoints }: Evidence): AsyncGenerator<string> {
  for (const part of [records, checkpoints]) for await (const lines of part) yield ndjson(lines);
}

/** The wanted lines in batches, which cost far less than a promise for each. Blank lines are left out. */
async function* linesOf(path: string, isWanted: (line: string) => boolean = () => true): AsyncGenerator<string[]> {
  const wanted = (lines: string[]): string[] =>
    lines.map((line) => line.trim()).filter((line) => line && isWanted(line));
  let rest = '';
  for await (const text of createReadStream(path, { encoding: 'utf8', highWaterMark: CHUNK_BYTES })) {
    const lines = (rest + (text as string)).split('\n');
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_CHARS) throw coreProblem('core.too-large', `${path} has a line longer than any record.`);
    yield wanted(lines);
  }
  yield wanted([rest]);
}

const isCheckpoint = (line: string): boolean => line.startsWith('{"type":"checkpoint"');

/** Reads the export twice, side by side, since its checkpoints follow all of its records. */
export function verifyFile(path: string, publicKey: KeyObject, outsidePath?: string): Promise<Verdict> {
  const evidence = { records: linesOf(path, (line) => !isCheckpoint(line)), checkpoints: linesOf(path, isCheckpoint) };
  return verifyChain(evidence, publicKey, { outside: outsidePath === undefined ? undefined : linesOf(outsidePath) });
}
