import { startOf } from '@bpms/kernel';

export const KINDS = ['doc', 'adr', 'code', 'bpmn'] as const;
export type Kind = (typeof KINDS)[number];

export const MAX_CHUNK_CHARACTERS = 4000;
const MAX_TITLE_CHARACTERS = 300;

export interface Chunk {
  /** From 1. */
  line: number;
  symbol: string | null;
  title: string;
  content: string;
  /** Searched, but not shown. */
  keywords?: string;
}

/** Where a chunk begins. It runs to the next mark. */
export interface Mark {
  /** From 0. */
  row: number;
  title: string;
  symbol?: string;
}

export interface Outline {
  title?: string;
  /** By row. Of several on one row, the last counts. */
  marks: Mark[];
}

export function toTitle(text: string): string {
  return startOf(
    text
      .slice(0, 4 * MAX_TITLE_CHARACTERS)
      .replace(/\s+/g, ' ')
      .trim(),
    MAX_TITLE_CHARACTERS,
  );
}

/** Cuts the text at the marks and wherever a part is too long. What comes before the first mark gets `title`. */
export function cutAtMarks(text: string, title: string, marks: readonly Mark[]): Chunk[] {
  const lines = text.split('\n');
  const starts: Mark[] = [{ row: 0, title }, ...marks];
  return starts.flatMap((mark, place) =>
    pieces(lines.slice(mark.row, starts[place + 1]?.row).join('\n'), mark.row + 1)
      .filter(({ content }) => /[\p{L}\p{N}]/u.test(content))
      .map((piece) => ({ ...piece, symbol: mark.symbol ? toTitle(mark.symbol) : null, title: toTitle(mark.title) })),
  );
}

function pieces(text: string, firstLine: number): Pick<Chunk, 'line' | 'content'>[] {
  const result = [];
  for (let start = 0, line = firstLine; start < text.length;) {
    const piece = opening(text.slice(start, start + MAX_CHUNK_CHARACTERS + 1));
    const skipped = piece.slice(0, piece.lastIndexOf('\n', piece.search(/\S/)) + 1);
    result.push({ line: line + lineBreaks(skipped), content: piece.slice(skipped.length).trimEnd() });
    line += lineBreaks(piece);
    start += piece.length;
  }
  return result;
}

/** As much as fits in a chunk, ending at a paragraph, a line or a word if one ends in its second half. */
export function opening(text: string): string {
  if (text.length <= MAX_CHUNK_CHARACTERS) return text;
  const window = startOf(text, MAX_CHUNK_CHARACTERS);
  const end = ['\n\n', '\n', ' '].map((gap) => window.lastIndexOf(gap)).find((at) => at > window.length / 2);
  return end === undefined ? window : window.slice(0, end + 1);
}

export const lineBreaks = (text: string): number => text.split('\n').length - 1;
