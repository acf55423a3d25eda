import { coreProblem, type Caller } from '@bpms/kernel';
import type { SourceItem } from '@bpms/operations';
import type { z } from 'zod';
import { problem } from '../problems.ts';
import type { DatedRow } from '../search/dated-rows.ts';
import { search, type Readers, type Source } from '../search/source.ts';
import { countOf } from '../text.ts';

const LOOKUP_PAGE = 1000;

/** The id of a filing or task, or why an entry names none. */
export type Target = SourceItem<string>;

/** The ways to say which filings or tasks a bulk operation is for. */
export interface Selector<Shape extends z.ZodRawShape> {
  noun: string;
  source: Pick<Source, 'name' | 'projection' | 'authorities'>;
  shape: Shape;
  /** Refuses a selection that cannot work, and gives the form to store. */
  accept(selection: Selection<Shape>, caller: Caller): Promise<Selection<Shape>>;
  /** Each target once. */
  targets(selection: Selection<Shape>, caller: Caller, signal?: AbortSignal): AsyncIterable<Target>;
  /** The fields that hold a selection to these ids, whatever is created later. A list of ids needs none. */
  pin(selection: Selection<Shape>, ids: string[]): Selection<Shape>;
}
export type Selection<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export interface Selecting extends Readers {
  maxTargets: number;
}

export function requireOneOf(ways: Record<string, unknown>): void {
  if (Object.values(ways).filter((way) => way !== undefined).length === 1) return;
  throw coreProblem('core.validation-failed', `Give exactly one of ${Object.keys(ways).join(', ')}.`);
}

export function requireWithinLimit(count: number, { maxTargets }: Selecting): void {
  if (count <= maxTargets) return;
  throw problem('selection.too-large', `One operation takes at most ${countOf(maxTargets, 'item')}. Select fewer.`);
}

/** What a filter selects: open rows, unless it asks for another status. */
export async function matching<R extends DatedRow, F extends { status?: string }>(
  selecting: Selecting,
  source: Source<R, F>,
  filter: F,
  caller: Caller,
): Promise<AsyncIterable<Target>> {
  const found = await search(selecting, source, { filter: { status: 'open', ...filter }, sort: 'oldest', caller });
  requireWithinLimit(found.total, selecting);
  return (async function* () {
    for await (const page of found.scan((row) => ({ input: row.id, label: source.label(row) }))) yield* page;
  })();
}

/** Turns listed entries into targets a page at a time. One that is listed again is left out. */
export async function* lookUp<Entry>(
  selecting: Selecting,
  entries: Iterable<SourceItem<Entry>> | AsyncIterable<SourceItem<Entry>>,
  /** Gets a page of entries, and gives the function that finds the target of each. */
  finder: (entries: Entry[]) => Promise<(entry: Entry) => Target>,
): AsyncGenerator<Target> {
  const seen = new Set<string>();
  let page: SourceItem<Entry>[] = [];
  let count = 0;

  async function* flush(): AsyncGenerator<Target> {
    const find = await finder(page.flatMap((entry) => (entry.problem ? [] : [entry.input])));
    for (const entry of page) {
      const target: Target = entry.problem ? entry : { row: entry.row, label: entry.label, ...find(entry.input) };
      if (!target.problem && seen.has(target.input)) continue;
      if (!target.problem) seen.add(target.input);
      yield target;
    }
    page = [];
  }

  for await (const entry of entries) {
    requireWithinLimit(++count, selecting);
    if (page.push({ row: count, ...entry }) === LOOKUP_PAGE) yield* flush();
  }
  yield* flush();
}
