import { z } from 'zod';
import type { Query, Row, Scalar, Table, View } from './ports/read-store.ts';
import { coreProblem } from './problem.ts';

export const MAX_PAGE = 500;
const DEFAULT_PAGE = 50;

/** Spread it into the input of a tool that lists. */
export const pageInput = {
  limit: z.int().min(1).max(MAX_PAGE).optional().describe(`Items per page; ${DEFAULT_PAGE} by default.`),
  cursor: z.string().max(4096).optional().describe('The nextCursor of the page before.'),
};

export interface PageRequest {
  limit?: number;
  cursor?: string;
}

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export function pageOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ items: z.ZodArray<T>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

export function encodeCursor(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

export function decodeCursor<T>(schema: z.ZodType<T>, cursor: string): T {
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch (cause) {
    throw coreProblem('core.validation-failed', 'cursor: This is not a nextCursor of this list.', { cause });
  }
}

const keyset = z.tuple([z.union([z.string(), z.number(), z.boolean(), z.null()]), z.string()]);

export async function findPage<R extends Row>(
  view: View,
  table: Table<R>,
  query: Omit<Query<R>, 'limit' | 'after'>,
  { limit = DEFAULT_PAGE, cursor }: PageRequest,
): Promise<Page<R>> {
  const after = cursor ? decodeCursor(keyset, cursor) : undefined;
  const rows = await view.find(table, { ...query, after, limit: limit + 1 });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), nextCursor: last ? encodeCursor(keyOf(last, query.sort)) : null };
}

/** Every row of the query, a page at a time. */
export async function* scanRows<R extends Row>(
  view: View,
  table: Table<R>,
  query: Omit<Query<R>, 'limit'>,
  pageSize = 1000,
): AsyncGenerator<R[]> {
  for (let { after } = query; ;) {
    const rows = await view.find(table, { ...query, after, limit: pageSize });
    const last = rows.at(-1);
    if (last) yield rows;
    if (!last || rows.length < pageSize) return;
    after = keyOf(last, query.sort);
  }
}

function keyOf<R extends Row>(row: R, sort: keyof R = 'id'): [Scalar, string] {
  return [(row[sort] ?? null) as Scalar, row.id];
}
