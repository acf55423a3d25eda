import fc from 'fast-check';
import { chunkFile } from './chunk-file.ts';
import { MAX_CHUNK_CHARACTERS } from './chunk.ts';

const MARKUP = [
  '\n',
  '\n\n',
  ' ',
  '# ',
  '== ',
  '\n---\n',
  '\n=====\n',
  '```',
  'title: ',
  '{',
  '}',
  '(',
  '"',
  '<',
  '😀',
];
const WORDS = ['word', 'é', 'class A ', 'function f() ', 'x'.repeat(3000), 'long line '.repeat(300)];
const lettersOf = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

it.each(['md', 'adoc', 'rst', 'txt', 'ts', 'bpmn'])(
  'cuts any .%s file into bounded chunks that keep every letter, and know their lines',
  (extension) => {
    const file = fc.string({ unit: fc.constantFrom(...MARKUP, ...WORDS), maxLength: 30, size: 'max' });
    const property = fc.asyncProperty(file, async (text) => {
      const { chunks = [] } = (await chunkFile(`a.${extension}`, Buffer.from(`\uFEFF${text}`))) ?? {};
      expect(lettersOf(chunks.map(({ content }) => content).join(''))).toBe(lettersOf(text));
      for (const { line, content } of chunks) {
        expect([content.length <= MAX_CHUNK_CHARACTERS, content.isWellFormed()]).toEqual([true, true]);
        expect(text.split('\n')[line - 1]).toContain(content.split('\n')[0]);
      }
    });
    return fc.assert(property, { seed: 12, numRuns: 100 });
  },
);
