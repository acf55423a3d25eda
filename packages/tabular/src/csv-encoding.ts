import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { tableProblem } from './problems.ts';
import { CODE_PAGES, type CodePage } from './table.ts';

const WESTERN = 'windows-1252';
const SAMPLED_LINES = 200;
/** With fewer accented words than this, the detector often prefers another code page for good Western text. */
const ENOUGH_WORDS = 15;
/** What Western text hardly has: a rare sign, three accents in a row, a sign in a word, a capital accent after a letter. */
const GARBLED = /[\uFFFD‚ƒ†‡ˆ‰˜Ÿ¤¦¨¯¸þ]|[^ -~\s€]{3}|\p{L}[^ -~\p{L}\s’‘“”´·•–—…\xAD]\p{L}|\p{Ll}(?![A-Z])\p{Lu}/u;

const isAccented = (text: string): boolean => /\P{ASCII}/u.test(text);

/** The lines that tell code pages apart. Among plain ones, their share would be too small to count. */
function accentedLines(bytes: Buffer): Buffer {
  const lines = new Set<string>();
  for (const [line] of bytes.toString('latin1').matchAll(/[^\r\n]+/g)) {
    if (isAccented(line) && lines.add(line).size === SAMPLED_LINES) break;
  }
  return Buffer.from([...lines].join('\n'), 'latin1');
}

/** No guess between code pages is sure, so text that reads better in another than the usual one is refused. */
function requireWestern(bytes: Buffer): void {
  const sample = accentedLines(bytes);
  const western = iconv.decode(sample, WESTERN);
  const words = new Set(western.split(/\P{L}+/u).filter(isAccented));
  if (words.size < ENOUGH_WORDS && !GARBLED.test(western)) return;
  const guess = iconv.decode(sample, chardet.detect(sample, { includeEncodings: CODE_PAGES }).encoding ?? WESTERN);
  if (guess === western) return;
  const likely = CODE_PAGES.find((page) => iconv.decode(sample, page) === guess) ?? 'another code page';
  throw tableProblem(
    'table.encoding-ambiguous',
    `The file's encoding is not UTF-8, and looks like ${likely}. Save it as .xlsx or CSV UTF-8, or set "encoding".`,
  );
}

/** Unicode is told from the bytes. Anything else is in the code page that the caller names, or the Western one. */
export function encodingOf(bytes: Buffer, codePage: CodePage | undefined): string {
  const includeEncodings = ['utf-8', 'utf-8-sig', 'utf-16', WESTERN];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  if (!encoding) {
    throw tableProblem(
      'table.unsupported-format',
      'The file is not text or a workbook. Save it as .xlsx or CSV UTF-8.',
    );
  }
  if (/^utf/i.test(encoding)) return encoding.replace(/-sig$/i, '');
  if (!codePage) requireWestern(bytes);
  return codePage ?? WESTERN;
}
