import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { lineBreaks, toTitle, type Outline } from './chunk.ts';

interface Heading {
  row: number;
  level: number;
  text: string;
}

const markdown = new MarkdownIt('commonmark').disable('inline');
const FRONT_MATTER = /^---[ \t]*\n(.{0,10000}?)\n---[ \t]*(?=\n|$)/s;

function markdownHeadings(text: string): Heading[] {
  // Its closing dashes would turn the front matter into a heading.
  const body = text.replace(FRONT_MATTER, (block) => '\n'.repeat(lineBreaks(block)));
  const tokens = markdown.parse(body, {});
  return tokens.flatMap(({ type, level, map, tag }, place) =>
    type === 'heading_open' && level === 0 && map
      ? { row: map[0], level: Number(tag[1]), text: tokens[place + 1]?.content ?? '' }
      : [],
  );
}

function asciidocHeadings(text: string): Heading[] {
  let fence: string | undefined;
  return text.split('\n').flatMap((line, row) => {
    if (line === fence) fence = undefined;
    else if (!fence && /^([-./+])\1{3,}$/.test(line)) fence = line;
    const [, signs, title] = (!fence && /^(={1,6}) (.+)/.exec(line)) || [];
    return signs && title ? { row, level: signs.length, text: title } : [];
  });
}

function restructuredHeadings(text: string): Heading[] {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const styles: string[] = [];
  return lines.flatMap((line, row) => {
    const underline = lines[row + 1] ?? '';
    if (!/^\S/.test(line) || underline.length < line.length || !/^([-=~^"#*+])\1{2,}$/.test(underline)) return [];
    const overlined = lines[row - 1] === underline;
    const style = underline.slice(0, overlined ? 2 : 1);
    if (!styles.includes(style)) styles.push(style);
    return { row: overlined ? row - 1 : row, level: styles.indexOf(style) + 1, text: line };
  });
}

const READERS = new Map<string, (text: string) => Heading[]>([
  ...['md', 'markdown', 'mdx', 'mdown'].map((extension) => [extension, markdownHeadings] as const),
  ['adoc', asciidocHeadings],
  ['asciidoc', asciidocHeadings],
  ['rst', restructuredHeadings],
  ['txt', () => []],
]);

function declaredTitle(text: string): string | undefined {
  try {
    const { title } = parse(FRONT_MATTER.exec(text)?.[1] ?? '', { logLevel: 'error' }) ?? {};
    return typeof title === 'string' ? title : undefined;
  } catch {
    return undefined;
  }
}

/** A mark per heading, titled with its path of headings. Undefined if the extension is not a document's. */
export function documentOutline(extension: string, text: string): (Outline & { headings: string[] }) | undefined {
  const headings = READERS.get(extension)?.(text)
    .map((heading) => ({ ...heading, text: toTitle(heading.text) }))
    .filter((heading) => heading.text);
  if (!headings) return undefined;
  const declared = headings[0]?.level === 1 ? undefined : declaredTitle(text);
  let trail: Heading[] = declared ? [{ row: 0, level: 0, text: declared }] : [];
  const marks = headings.map((heading) => {
    trail = [...trail.filter(({ level }) => level < heading.level), heading];
    return { row: heading.row, title: trail.map((step) => step.text).join(' > ') };
  });
  return { title: declared ?? headings[0]?.text, marks, headings: headings.map((heading) => heading.text) };
}
