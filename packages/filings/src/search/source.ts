import { findPage, isoTime, scanRows } from '@bpms/kernel';
import type { Caller, Filter, Page, PageRequest, Projection, Query, Table, Views } from '@bpms/kernel';
import type { z } from 'zod';
import { today } from '../calendar.ts';
import type { ReadHistory } from '../history.ts';
import type { Names, People } from '../people.ts';
import { dueDateOf, isOverdue, orderBy, type DatedRow, type Sort } from './dated-rows.ts';

/** Small pages die young, which keeps the heap of a long export small. */
const SCAN_PAGE = 250;

/** What it takes to show a row to a person. */
export interface Surroundings {
  names: Names;
  today: string;
}

export interface Column<R> {
  header: string;
  kind?: 'date' | 'time';
  value(row: R, surroundings: Surroundings): string | null | undefined;
}

export interface Grouping<R> {
  field: keyof R & string;
  /** The field holds a user's or a role's id. */
  named?: boolean;
  /** The field is a key that several spellings share, which rows keep in this other field. */
  spelling?: keyof R & string;
}

/** Filings or tasks, as searches, exports, reports and bulk operations see them. */
export interface Source<R extends DatedRow = DatedRow, F = unknown> {
  name: 'filings' | 'tasks';
  projection: Projection;
  table: Table<R>;
  /** Rises as rows are created. */
  age: keyof R & string;
  filter: z.ZodType<F> & { shape: z.ZodRawShape };
  /** Replaces emails and names with ids, so that the filter can be stored. `me` stays. */
  pin(filter: F, caller: Caller): Promise<F>;
  /** The rows of a pinned filter that this caller may see. */
  query(filter: F, caller: Caller): Filter<R>;
  /** What this caller sees these rows by. */
  authorities(caller: Caller): string[];
  /** What a person calls a row. */
  label(row: R): string;
  /** The users and roles that a row names. */
  people(row: R): (string | null)[];
  columns: Record<string, Column<R>>;
  /** A column that the tenant names. */
  customColumn?(name: string): Column<R> | undefined;
  groupings: Record<string, Grouping<R>>;
}

export const datedColumns = {
  status: { header: 'Status', value: (row) => row.status },
  dueDate: { header: 'Due date', kind: 'date', value: dueDateOf },
  overdue: { header: 'Overdue', value: (row, { today }) => (isOverdue(row, today) ? 'yes' : 'no') },
  createdAt: { header: 'Created', kind: 'time', value: (row) => isoTime(row.createdAt) },
  id: { header: 'Id', value: (row) => row.id },
} satisfies Record<string, Column<DatedRow>>;

export const datedGroupings = {
  status: { field: 'status' },
  createdMonth: { field: 'createdMonth' },
  dueMonth: { field: 'dueMonth' },
} satisfies Record<string, Grouping<DatedRow>>;

export interface Search<R> {
  total: number;
  page<T>(request: PageRequest, show: (row: R, surroundings: Surroundings) => T): Promise<Page<T> & { total: number }>;
  /** Every row, a page at a time. */
  scan<T>(show: (row: R, surroundings: Surroundings) => T): AsyncGenerator<T[]>;
}

export interface Readers {
  views: Views;
  people: People;
  history: ReadHistory;
}

export async function search<R extends DatedRow, F>(
  { views, people }: Readers,
  source: Source<R, F>,
  { filter, sort, caller }: { filter: F; sort?: Sort; caller: Caller },
): Promise<Search<R>> {
  const { table } = source;
  const rowFilter = source.query(await source.pin(filter, caller), caller);
  const query: Omit<Query<R>, 'limit'> = { ...rowFilter, ...orderBy(source.age, rowFilter, sort) };
  const view = await views.current(source.projection);
  const total = await view.count(table, rowFilter);

  async function shown<T>(rows: R[], show: (row: R, surroundings: Surroundings) => T): Promise<T[]> {
    const surroundings = {
      names: await people.names(caller.tenant, rows.flatMap(source.people)),
      today: today(caller),
    };
    return rows.map((row) => show(row, surroundings));
  }

  return {
    total,
    async page(request, show) {
      const { items, nextCursor } = await findPage(view, table, query, request);
      return { total, items: await shown(items, show), nextCursor };
    },
    async *scan(show) {
      for await (const rows of scanRows(view, table, query, SCAN_PAGE)) yield await shown(rows, show);
    },
  };
}
