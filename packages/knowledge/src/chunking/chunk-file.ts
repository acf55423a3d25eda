import { isDiagram } from '@bpms/bpmn';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { posix } from 'node:path';
import { cutAtMarks, toTitle, type Chunk, type Kind } from './chunk.ts';
import { documentOutline } from './headings.ts';
import { extensionOf, isAdr } from './paths.ts';
import { processChunks } from './processes.ts';
import { codeOutline } from './symbols.ts';

export interface ChunkedFile {
  kind: Kind;
  title: string;
  chunks: Chunk[];
}

const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY( BLOCK)?-----[^]{0,200}?[A-Za-z0-9+/]{40}|^PuTTY-User-Key-File/;
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'cp1252'];
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** Undefined for what is left out: a binary, a file that holds a private key, or one with no words. */
export async function chunkFile(path: string, bytes: Uint8Array): Promise<ChunkedFile | undefined> {
  if (bytes.length === 0) return undefined;
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  if (!encoding) return undefined;
  const text = iconv.decode(Buffer.from(bytes), encoding.replace(/-sig$/i, '')).replace(/\r\n?/g, '\n');
  if (text.startsWith(LFS_POINTER) || PRIVATE_KEY.test(text)) return undefined;
  const file = await chunkText(path, text);
  return file.chunks.length > 0 ? { ...file, title: toTitle(file.title) } : undefined;
}

async function chunkText(path: string, text: string): Promise<ChunkedFile> {
  const name = posix.basename(path);
  const extension = extensionOf(path);
  if (isDiagram(name)) {
    const chunks = processChunks(text);
    if (chunks[0]) return { kind: 'bpmn', title: chunks[0].title, chunks };
    return { kind: 'bpmn', title: name, chunks: cutAtMarks(text, name, []) };
  }
  const document = documentOutline(/^(readme|changelog|contributing)$/i.test(name) ? 'md' : extension, text);
  if (document) {
    const { title = name, headings, marks } = document;
    return { kind: isAdr(path, headings) ? 'adr' : 'doc', title, chunks: cutAtMarks(text, title, marks) };
  }
  const { title = name, marks = [] } = (await codeOutline(extension, text, name)) ?? {};
  return { kind: 'code', title, chunks: cutAtMarks(text, name, marks) };
}
