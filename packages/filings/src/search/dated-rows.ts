import { searchWords, type Filter, type Query, type Row, type Where } from '@bpms/kernel';
import { z } from 'zod';
import { day } from '../calendar.ts';
import { text } from '../text.ts';

/** Sorts after every date, so that what has no due date comes last and is never overdue. */
const NEVER_DUE = 'never';

/** What the rows of filings and tasks share. */
export interface DatedRow extends Row {
  status: string;
  due: string;
  dueMonth: string | null;
  createdAt: number;
  /** The day and month in the tenant's time zone at the time. */
  createdOn: string;
  createdMonth: string;
}

export const datedFields = {
  status: 'string',
  due: 'string',
  dueMonth: 'string',
  createdOn: 'string',
  createdMonth: 'string',
} as const;

/** What the shared filters bound. */
export const datedBounds = ['status', 'due', 'createdOn'] as const;

const monthOf = (date: string): string => date.slice(0, 7);

export function dueFields(dueDate: string | undefined): Pick<DatedRow, 'due' | 'dueMonth'> {
  return { due: dueDate ?? NEVER_DUE, dueMonth: dueDate ? monthOf(dueDate) : null };
}

export function createdFields(createdOn: string, createdAt: number): Pick<DatedRow, `created${'At' | 'On' | 'Month'}`> {
  return { createdAt, createdOn, createdMonth: monthOf(createdOn) };
}

export const dueDateOf = ({ due }: Pick<DatedRow, 'due'>): string | undefined => (due === NEVER_DUE ? undefined : due);

export const isOverdue = ({ status, due }: Pick<DatedRow, 'status' | 'due'>, today: string): boolean =>
  status === 'open' && due < today;

export const datedFilter = {
  query: text(500).optional().describe('Whole words, all of which must match. Case and accents are ignored.'),
  overdue: z.boolean().optional().describe('Open and due before today.'),
  dueFrom: day.optional(),
  dueTo: day.optional().describe('Inclusive.'),
  createdFrom: day.optional(),
  createdTo: day.optional().describe('Inclusive.'),
};
type DatedFilter = z.infer<z.ZodObject<typeof datedFilter>> & { status?: string };

export const sortInput = {
  sort: z.enum(['newest', 'oldest', 'due']).optional().describe('By default newest, or due when filtering by it.'),
};
export type Sort = z.infer<typeof sortInput.sort>;

export function orderBy<R extends DatedRow>(
  age: keyof R & string,
  { where }: Filter<R>,
  sort: Sort = where?.due ? 'due' : 'newest',
): Pick<Query<R>, 'sort' | 'descending'> {
  return sort === 'due' ? { sort: 'due' } : { sort: age, descending: sort === 'newest' };
}

/**
 * Joins the shared filters with a table's own. `anyOf` must name none of the shared fields.
 * `impossible` matches no row.
 */
export function datedQuery<R extends DatedRow>(
  { query, status, overdue, dueFrom, dueTo, createdFrom, createdTo }: DatedFilter,
  today: string,
  own: { tenant: string; where: Where<R>; anyOf?: Where<R>[]; impossible?: boolean },
): Filter<R> {
  const words = query ? searchWords(query) : undefined;
  // A query of punctuation alone must not select every row.
  if (own.impossible || words?.length === 0 || (overdue && status && status !== 'open')) {
    return { tenant: own.tenant, anyOf: [] };
  }
  const due = { ...range(dueFrom, dueTo), ...((overdue || dueFrom) && { lt: overdue ? today : NEVER_DUE }) };
  const where: Where<R> = {
    ...own.where,
    status: overdue ? 'open' : status,
    due: Object.keys(due).length > 0 ? due : undefined,
    createdOn: range(createdFrom, createdTo),
  };
  const inTime: Where<DatedRow>[] = [{ status: { ne: 'open' } }, { due: { gte: today } }];
  const anyOf = overdue === false ? (own.anyOf ?? [{}]).flatMap((a) => inTime.map((b) => ({ ...a, ...b }))) : own.anyOf;
  return { tenant: own.tenant, where, anyOf: anyOf as Where<R>[] | undefined, words };
}

function range(from?: string, to?: string): { gte?: string; lte?: string } | undefined {
  return from || to ? { ...(from && { gte: from }), ...(to && { lte: to }) } : undefined;
}
