import type { AnyTable, Filter, Scalar } from '@bpms/kernel';
import type { Connection } from '../sqlite.ts';
import { fieldsOf } from './conditions.ts';
import { columnOf, talliesOf, toSql, type SqlValue } from './schema.ts';

type Fields = Record<string, unknown>;

/** Keeps the number of a table's rows for each combination of values that its tallies name. */
export interface TallyWriter {
  add(tenant: number, row: Fields, rows: 1 | -1): void;
  /** Writes what was added, inside the caller's transaction. */
  flush(): void;
  /** Forgets what a failed transaction added. */
  reset(): void;
}

export function tallyWriter(db: Connection, table: AnyTable): TallyWriter {
  const tallies = talliesOf(table).map(({ name, fields }) => ({
    fields,
    changes: new Map<string, number>(),
    add: db.prepare(
      `INSERT INTO ${name} (key, rows, tenant, ${fields.map((field) => columnOf(table, field)).join(', ')})
       VALUES (?, ?, ?${', ?'.repeat(fields.length)}) ON CONFLICT DO UPDATE SET rows = rows + excluded.rows`,
    ),
    prune: db.prepare(`DELETE FROM ${name} WHERE tenant = ? AND key = ? AND rows = 0`),
  }));

  return {
    add(tenant, row, rows) {
      for (const { fields, changes } of tallies) {
        const key = JSON.stringify([tenant, ...fields.map((field) => toSql(row[field] as Scalar))]);
        changes.set(key, (changes.get(key) ?? 0) + rows);
      }
    },
    flush() {
      for (const { changes, add, prune } of tallies) {
        for (const [key, rows] of changes) {
          const values = JSON.parse(key) as SqlValue[];
          if (rows !== 0) add.run(key, rows, values);
          if (rows < 0) prune.run(values[0], key);
        }
      }
    },
    reset: () => tallies.forEach(({ changes }) => changes.clear()),
  };
}

/** The first tally that has every field that the filter and the grouping name. Its columns are named as the rows'. */
export function tallyFor(table: AnyTable, filter: Filter, grouping: readonly string[] = []): string | undefined {
  if (filter.words?.length) return undefined;
  const named = [...grouping, ...fieldsOf(filter)];
  return talliesOf(table).find(({ fields }) => named.every((field) => fields.includes(field)))?.name;
}
