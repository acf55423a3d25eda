import { coreProblem, type Caller, type Scalar } from '@bpms/kernel';
import type { ExportTable } from '@bpms/operations';
import type { DatedRow, Sort } from './dated-rows.ts';
import { search, type Column, type Grouping, type Readers, type Source } from './source.ts';

const MAX_GROUPS = 10_000;

function unknown(field: string, name: string, known: string[]): Error {
  return coreProblem('core.validation-failed', `${field}: "${name}" is not one of ${known.join(', ')}.`);
}

/** The named columns, by default all. */
export function columnsOf<R extends DatedRow>(
  { columns, customColumn }: Pick<Source<R>, 'columns' | 'customColumn'>,
  names = Object.keys(columns),
): (Column<R> & { name: string })[] {
  return names.map((name) => {
    const column = Object.hasOwn(columns, name) ? columns[name] : customColumn?.(name);
    if (!column) throw unknown('columns', name, Object.keys(columns));
    return { ...column, name };
  });
}

export function groupingsOf<R extends DatedRow>(
  { groupings }: Pick<Source<R>, 'groupings'>,
  names: string[],
): Grouping<R>[] {
  return names.map((name) => {
    if (!Object.hasOwn(groupings, name)) throw unknown('groupBy', name, Object.keys(groupings));
    return groupings[name]!;
  });
}

export async function rowsTable<R extends DatedRow, F>(
  readers: Readers,
  source: Source<R, F>,
  request: { filter: F; columns?: string[]; sort?: Sort; caller: Caller },
): Promise<Omit<ExportTable, 'name'>> {
  const columns = columnsOf(source, request.columns);
  const { total, scan } = await search(readers, source, request);
  return {
    columns: columns.map(({ header, kind }) => ({ header, kind })),
    total,
    pages: scan((row, surroundings) => columns.map(({ value }) => value(row, surroundings))),
  };
}

export interface Group {
  /** One for each grouping, empty where rows have no value. */
  labels: string[];
  count: number;
}

/** Counts the matching rows for each combination of the groupings, in the order of their labels. */
export async function countGroups<R extends DatedRow, F>(
  { views, people }: Readers,
  source: Source<R, F>,
  { filter, groupBy, caller }: { filter: F; groupBy: string[]; caller: Caller },
): Promise<Group[]> {
  const { table } = source;
  const { tenant } = caller;
  const groupings = groupingsOf(source, groupBy);
  const rows = source.query(await source.pin(filter, caller), caller);
  const view = await views.current(source.projection);
  const counts = await view.countBy(
    table,
    rows,
    groupings.map(({ field }) => field),
    MAX_GROUPS + 1,
  );
  if (counts.length > MAX_GROUPS) {
    throw coreProblem('core.too-large', `A report has at most ${MAX_GROUPS} groups. Narrow its filter or grouping.`);
  }

  async function labelsOf({ field, named, spelling }: Grouping<R>, place: number): Promise<Map<Scalar, string>> {
    const keys = [...new Set(counts.map(({ key }) => key[place]))].filter((key) => typeof key === 'string');
    const names = named && (await people.names(tenant, keys));
    const labels = new Map<Scalar, string>(keys.map((key) => [key, names ? names.of(key) : key]));
    for (const key of spelling ? keys : []) {
      const where = { [field]: key } as typeof rows.where;
      const [first] = await view.find(table, { tenant, where, sort: source.age, limit: 1 });
      if (first) labels.set(key, String(first[spelling!]));
    }
    return labels;
  }

  const labels = await Promise.all(groupings.map(labelsOf));
  return counts
    .map(({ key, count }) => ({ labels: key.map((value, place) => labels[place]?.get(value) ?? ''), count }))
    .sort((a, b) => a.labels.reduce((order, label, place) => order || collator.compare(label, b.labels[place]!), 0));
}

const collator = new Intl.Collator('en');
