import { isDeepStrictEqual } from 'node:util';
import type { AnyTable, Row, View } from './ports/read-store.ts';

const PAGE = 1000;
const EXAMPLES = 20;

export interface ViewComparison {
  /** Rows that either view has. */
  rows: number;
  /** Rows that one view lacks, or that hold other values. */
  differences: number;
  examples: { table: string; tenant: string; id: string }[];
}

export interface ComparisonOptions {
  tables: readonly AnyTable[];
  tenants: readonly string[];
  /** Resolves when both views hold what the log holds now. */
  settle(): Promise<void>;
  /** Called after each page. It ends the comparison by rejecting. */
  onPage(rows: number): Promise<void>;
}

/** A row as each of the two views has it, by id. */
type Pairs = Map<string, [Row?, Row?]>;

function pairUp([left = [], right = []]: readonly Row[][]): Pairs {
  const pairs: Pairs = new Map(left.map((row) => [row.id, [row, undefined]]));
  for (const row of right) pairs.set(row.id, [pairs.get(row.id)?.[0], row]);
  return pairs;
}

/** Compares two views while both follow the log. A row that changes during the comparison is not a difference. */
export async function compareViews(
  views: readonly [View, View],
  { tables, tenants, settle, onPage }: ComparisonOptions,
): Promise<ViewComparison> {
  const comparison: ViewComparison = { rows: 0, differences: 0, examples: [] };

  async function lasting(table: AnyTable, tenant: string, pairs: Pairs): Promise<string[]> {
    const ids = [...pairs].filter(([, [a, b]]) => !isSame(a, b)).map(([id]) => id);
    if (ids.length === 0) return [];
    await settle();
    const query = { tenant, where: { id: { in: ids } }, limit: ids.length };
    const again = pairUp(await Promise.all(views.map((view) => view.find(table, query))));
    return ids.filter((id) => isDeepStrictEqual(pairs.get(id), again.get(id)));
  }

  async function compareTable(table: AnyTable, tenant: string): Promise<void> {
    function read(last?: string): Promise<Row[][]> {
      const after = last === undefined ? undefined : ([last, last] as const);
      const sides = Promise.all(views.map((view) => view.find(table, { tenant, after, limit: PAGE })));
      // The comparison may end before it awaits this.
      sides.catch(() => undefined);
      return sides;
    }

    for (let next: Promise<Row[][]> | undefined = read(); next;) {
      const sides: Row[][] = await next;
      // Past the end of a full page, the other view's rows have nothing to be compared with yet.
      const end = sides.flatMap((rows) => rows[PAGE - 1]?.id ?? []).sort(byCodePoint)[0];
      // The stores read on while this page is compared.
      next = end === undefined ? undefined : read(end);
      const pairs = pairUp(sides.map((rows) => (end === undefined ? rows : upTo(rows, end))));
      const different = await lasting(table, tenant, pairs);
      comparison.rows += pairs.size;
      comparison.differences += different.length;
      const shown = different.slice(0, EXAMPLES - comparison.examples.length);
      comparison.examples.push(...shown.map((id) => ({ table: table.name, tenant, id })));
      await onPage(comparison.rows);
    }
  }

  for (const table of tables) for (const tenant of tenants) await compareTable(table, tenant);
  return comparison;
}

/** Equal rows nearly always have the same JSON, which is the quicker test. */
const isSame = (a?: Row, b?: Row): boolean => JSON.stringify(a) === JSON.stringify(b) || isDeepStrictEqual(a, b);

const byCodePoint = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

const upTo = (rows: Row[], end: string): Row[] =>
  rows.slice(0, rows.findLastIndex(({ id }) => byCodePoint(id, end) <= 0) + 1);
