import { isProblem, type Problem } from '@bpms/kernel';
import { crc32 } from 'node:zlib';
import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise } from 'yauzl';
import type { TableLimits } from './limits.ts';
import { overLimit, tableProblem } from './problems.ts';
import { maxRowCharacters } from './sheet.ts';

const MAX_PARTS = 10_000;
const MAX_DEPTH = 64;

export type Attributes = Record<string, string | undefined>;

/** Element names come without their namespace prefix. `text` is what came directly before the closing tag. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  close?(name: string, text: string, parent: string | undefined): void;
}

export interface Archive {
  /** A part's unpacked size, or undefined if there is no such part. */
  sizeOf(path: string): number | undefined;
  /** Parses a part, pausing after each chunk. */
  walk(path: string, visitor: XmlVisitor): AsyncGenerator<void>;
  visit(path: string, visitor: XmlVisitor): Promise<void>;
}

export function damaged(cause: unknown): Problem {
  return isProblem(cause)
    ? cause
    : tableProblem('table.damaged', 'The workbook is damaged or cut short. Save and upload it again.', { cause });
}

function xmlParser(visitor: XmlVisitor, maxCharacters: number): (xml: string | null) => void {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const path: string[] = [];
  let text = '';
  let sinceLastTag = 0;
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    visitor.open?.(name, tag.attributes, path.at(-1));
    if (path.push(name) > MAX_DEPTH) throw new Error('The XML is nested too deeply.');
    text = '';
    sinceLastTag = 0;
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    visitor.close?.(name, text, path.at(-1));
  });
  return (xml) => {
    if (sinceLastTag > maxCharacters) throw overLimit('A cell of the workbook', maxCharacters, 'characters');
    sinceLastTag += xml?.length ?? 0;
    parser.write(xml);
  };
}

/** Opens the zip. The library holds each part to its declared size, so the sizes can be checked before unpacking. */
export async function openArchive(bytes: Buffer, limits: TableLimits): Promise<Archive> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_PARTS) throw overLimit('The workbook', MAX_PARTS, 'parts');
  const entries = new Map<string, Entry>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw tableProblem('table.encrypted', 'The file is a zip archive with a password.');
    entries.set(entry.fileName.toLowerCase(), entry);
    unpacked += entry.uncompressedSize;
  }
  if (unpacked > limits.unpackedBytes) throw overLimit('Unpacked, the workbook', limits.unpackedBytes, 'bytes');

  async function* walk(path: string, visitor: XmlVisitor): AsyncGenerator<void> {
    try {
      const entry = entries.get(path.toLowerCase());
      if (!entry) throw new Error(`The part ${path} is missing.`);
      const write = xmlParser(visitor, maxRowCharacters(limits));
      const decoder = new TextDecoder();
      let checksum = 0;
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(chunk, checksum);
        write(decoder.decode(chunk, { stream: true }));
        yield;
      }
      write(null);
      if (checksum !== entry.crc32) throw new Error(`The part ${path} fails its checksum.`);
    } catch (error) {
      throw damaged(error);
    }
  }

  return {
    sizeOf: (path) => entries.get(path.toLowerCase())?.uncompressedSize,
    walk,
    async visit(path, visitor) {
      const chunks = walk(path, visitor);
      while (!(await chunks.next()).done);
    },
  };
}
