import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { isUtf8 } from 'node:buffer';
import { quote, tableProblem } from './problems.ts';
import { CODE_PAGES, type CodePage } from './table.ts';

const WESTERN = 'windows-1252';
const LATIN_PAGES: CodePage[] = [WESTERN, 'windows-1250', 'windows-1254', 'windows-1257', 'cp850', 'macintosh'];
const ACCENTED_CELL = /(?<![^,;\t\r\n])[^,;\t\r\n\x80-\xFF]*[\x80-\xFF][^,;\t\r\n]*/g;
const SAMPLED_CELLS = 1000;

/** One character for each byte. Among addresses, dates and codes, the detector would hardly notice these cells. */
function accentedCells(bytes: Buffer): string {
  const cells = new Set<string>();
  for (const [cell] of bytes.toString('latin1').matchAll(ACCENTED_CELL)) {
    if (cells.add(`${cell}\n`).size === SAMPLED_CELLS) break;
  }
  return [...cells].join('');
}

const read = (text: string, page: string): string => iconv.decode(Buffer.from(text, 'latin1'), page);

function likeliestPage(sample: string): string {
  // Another script fills whole words with such bytes.
  const includeEncodings = /[\x80-\xFF]{2}/.test(sample) ? CODE_PAGES : LATIN_PAGES;
  return (sample && chardet.detect(Buffer.from(sample, 'latin1'), { includeEncodings }).encoding) || WESTERN;
}

/** The detector's choice of another code page is too often wrong to act on, so the person is shown both readings. */
function requireWestern(sample: string): void {
  const differs = (page: string) => (word: string) => read(word, page) !== read(word, WESTERN);
  const words = sample.split(/(?<=[ \n])/);
  // Letters that both pages share, such as á and é, must not decide between them.
  const page = likeliestPage(words.filter(differs(likeliestPage(sample))).join(''));
  const word = words.find(differs(page))?.slice(0, -1);
  if (!word) return;
  const other = CODE_PAGES.find((one) => read(sample, one) === read(sample, page)) ?? page;
  const readings = [WESTERN, other].map((one) => `${quote(read(word, one))} in ${one}`).join(' or ');
  throw tableProblem(
    'table.encoding-ambiguous',
    `The file is not UTF-8, so a word can be ${readings}. Set "encoding" to its code page, or save it as .xlsx or CSV UTF-8.`,
  );
}

/** Unicode is told from the bytes. Anything else is in the code page that the caller names, or the Western one. */
export function encodingOf(bytes: Buffer, codePage: CodePage | undefined): string {
  // The detector's models take 50 MB, which most files can do without.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const includeEncodings = ['utf-8', 'utf-16', WESTERN];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  if (!encoding) {
    throw tableProblem(
      'table.unsupported-format',
      'The file is not text or a workbook. Save it as .xlsx or CSV UTF-8.',
    );
  }
  if (/^utf/i.test(encoding)) return encoding;
  if (!codePage) requireWestern(accentedCells(bytes));
  return codePage ?? WESTERN;
}
