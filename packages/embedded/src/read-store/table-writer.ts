import type { AnyTable, Position, Scalar } from '@bpms/kernel';
import type { Connection } from '../sqlite.ts';
import { columnOf, fencesOf, hasTerms, listFields, rowsOf, scalarFields, termsOf, toSql } from './schema.ts';
import { tallyWriter, type TallyWriter } from './tallies.ts';
import { facetTerms, memberTerm, storedTerms, storedWords, wordTerm } from './terms.ts';

type Fields = Record<string, unknown>;
interface Stored {
  row: number;
  position: Position;
  terms: string;
  json: string;
}

/** Changes one table, inside its caller's transaction. A change older than its row or the row's fence is ignored. */
export interface TableWriter {
  table: AnyTable;
  tallies: TallyWriter;
  set(tenant: number, id: string, position: Position, fields: Fields, words?: readonly string[]): void;
  /** True if a row went. */
  delete(tenant: number, id: string, position: Position): boolean;
}

export function tableWriter(db: Connection, table: AnyTable): TableWriter {
  const [rows, fences, terms] = [rowsOf(table), fencesOf(table), termsOf(table)];
  const [scalars, lists] = [scalarFields(table), listFields(table)];
  const columns = [...scalars.map((field) => columnOf(table, field)), 'position', 'terms', 'json'];
  const marks = columns.map(() => '?').join(', ');

  const select = db.prepare<[number, string], Stored>(
    `SELECT row, position, terms, json FROM ${rows} WHERE tenant = ? AND id = ?`,
  );
  const insert = db.prepare(`INSERT INTO ${rows} (tenant, id, ${columns.join(', ')}) VALUES (?, ?, ${marks})`);
  const update = db.prepare(`UPDATE ${rows} SET (${columns.join(', ')}) = (${marks}) WHERE row = ?`);
  const remove = db.prepare(`DELETE FROM ${rows} WHERE row = ?`);
  const isFenced = db.prepare(`SELECT 1 FROM ${fences} WHERE tenant = ? AND id = ? AND position > ?`).pluck();
  const fence = db.prepare(
    `INSERT INTO ${fences} VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET position = max(position, excluded.position)`,
  );
  const index = hasTerms(table) && {
    add: db.prepare(`INSERT INTO ${terms} (rowid, terms) VALUES (?, ?)`),
    remove: db.prepare(`INSERT INTO ${terms} (${terms}, rowid, terms) VALUES ('delete', ?, ?)`),
  };

  function reindex(row: number, before: string, after: string): void {
    if (!index || before === after) return;
    if (before) index.remove.run(row, before);
    if (after) index.add.run(row, after);
  }

  const membersOf = (row: Fields): string[] => [
    ...lists.flatMap((field) => ((row[field] ?? []) as string[]).map((member) => memberTerm(field, member))),
    ...facetTerms(table, row),
  ];
  const tallies = tallyWriter(db, table);

  return {
    table,
    tallies,

    set(tenant, id, position, fields, words) {
      const stored = select.get(tenant, id);
      if (stored ? stored.position > position : isFenced.get(tenant, id, position)) return;
      const old = stored && (JSON.parse(stored.json) as Fields);
      const row: Fields = { ...old, ...fields, id };
      if (old) tallies.add(tenant, old, -1);
      tallies.add(tenant, row, 1);
      const before = stored?.terms ?? '';
      const after =
        (words ? storedTerms(tenant, words.map(wordTerm)) : storedWords(before)) + storedTerms(tenant, membersOf(row));
      const values = [...scalars.map((field) => toSql(row[field] as Scalar)), position, after, JSON.stringify(row)];
      if (stored) update.run(values, stored.row);
      reindex(stored?.row ?? Number(insert.run(tenant, id, values).lastInsertRowid), before, after);
    },

    delete(tenant, id, position) {
      const stored = select.get(tenant, id);
      if (stored && stored.position > position) return false;
      fence.run(tenant, id, position);
      if (!stored) return false;
      remove.run(stored.row);
      tallies.add(tenant, JSON.parse(stored.json) as Fields, -1);
      reindex(stored.row, stored.terms, '');
      return true;
    },
  };
}
