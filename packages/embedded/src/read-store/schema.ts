import type { AnyTable, Scalar } from '@bpms/kernel';
import type { Connection } from '../sqlite.ts';

/** A file of any other format is built again from the log. */
const VIEW_FORMAT = 1;

export function checkedName(name: string): string {
  if (!/^\w+$/.test(name)) throw new Error(`"${name}" holds more than letters, digits and _.`);
  return name;
}

export const rowsOf = (table: AnyTable): string => `"rows:${checkedName(table.name)}"`;
export const fencesOf = (table: AnyTable): string => `"fences:${checkedName(table.name)}"`;
export const termsOf = (table: AnyTable): string => `"terms:${checkedName(table.name)}"`;

const indexName = (table: AnyTable, fields: readonly string[]): string => `index:${table.name}(${fields.join(',')})`;
export const indexOf = (table: AnyTable, fields: readonly string[]): string => `"${indexName(table, fields)}"`;

/** Holds the table's bounds by row number, in a small part of the pages that the rows take. */
export const boundsOf = ({ name, bounds = [] }: AnyTable): string =>
  `"bounds:${checkedName(name)}(${bounds.join(',')})"`;

export const talliesOf = (table: AnyTable): { name: string; fields: readonly string[] }[] =>
  (table.tallies ?? []).map((fields, place) => ({ name: `"tally:${checkedName(table.name)}:${place}"`, fields }));

const fieldsWhere = (table: AnyTable, isList: boolean): string[] =>
  Object.keys(table.fields).filter((field) => field !== 'id' && (table.fields[field] === 'strings') === isList);
export const scalarFields = (table: AnyTable): string[] => fieldsWhere(table, false);
export const listFields = (table: AnyTable): string[] => fieldsWhere(table, true);
export const hasTerms = (table: AnyTable): boolean => table.searchable === true || listFields(table).length > 0;

export function columnOf(table: AnyTable, field: string): string {
  if (field === 'id') return 'id';
  if (!Object.hasOwn(table.fields, field) || table.fields[field] === 'strings') {
    throw new Error(`${table.name} declares no single-valued field ${field}.`);
  }
  return `f_${checkedName(field)}`;
}

export type SqlValue = string | number | null;
export const toSql = (value: Scalar | undefined): SqlValue =>
  typeof value === 'boolean' ? Number(value) : (value ?? null);

const shapeOf = ({ fields, searchable = false, tallies = [], facets = [] }: AnyTable): string =>
  JSON.stringify([fields, searchable, tallies, facets]);

/** False if the file holds rows that were laid out for other declarations, or by another release. */
export function fitsSchema(db: Connection, tables: readonly AnyTable[]): boolean {
  const format = db.pragma('user_version', { simple: true });
  if (format !== VIEW_FORMAT) return format === 0;
  const stored = db.prepare<[string], string>('SELECT shape FROM shapes WHERE name = ?').pluck();
  return tables.every((table) => [undefined, shapeOf(table)].includes(stored.get(table.name)));
}

export function createSchema(db: Connection, tables: readonly AnyTable[]): void {
  if (db.pragma('user_version', { simple: true }) === 0) {
    db.exec(`
      CREATE TABLE state (checkpoint TEXT NOT NULL, has_deleted INTEGER NOT NULL);
      INSERT INTO state VALUES ('', 0);
      CREATE TABLE shapes (name TEXT PRIMARY KEY, shape TEXT NOT NULL) WITHOUT ROWID;
      CREATE TABLE tenants (tenant INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
      ANALYZE sqlite_schema;
      PRAGMA user_version = ${VIEW_FORMAT};
    `);
  }
  for (const table of tables) createTable(db, table);
  db.exec('ANALYZE sqlite_schema');
}

function createTable(db: Connection, table: AnyTable): void {
  const columns = (fields: readonly string[]): string =>
    fields
      .map((field) => `${columnOf(table, field)} ${table.fields[field] === 'string' ? 'TEXT' : 'NUMERIC'},`)
      .join(' ');
  db.prepare('INSERT OR IGNORE INTO shapes VALUES (?, ?)').run(table.name, shapeOf(table));
  db.exec(`
    CREATE TABLE IF NOT EXISTS ${rowsOf(table)} (
      row INTEGER PRIMARY KEY, tenant INTEGER NOT NULL, id TEXT NOT NULL, ${columns(scalarFields(table))}
      position TEXT NOT NULL, terms TEXT NOT NULL, json TEXT NOT NULL
    );
    CREATE TABLE IF NOT EXISTS ${fencesOf(table)} (
      tenant INTEGER, id TEXT, position TEXT NOT NULL, PRIMARY KEY (tenant, id)
    ) WITHOUT ROWID;
  `);
  for (const { name, fields } of talliesOf(table)) {
    db.exec(`
      CREATE TABLE IF NOT EXISTS ${name} (
        tenant INTEGER, key TEXT, ${columns(fields)} rows INTEGER NOT NULL, PRIMARY KEY (tenant, key)
      ) WITHOUT ROWID
    `);
  }
  if (hasTerms(table)) {
    db.exec(`
      CREATE VIRTUAL TABLE IF NOT EXISTS ${termsOf(table)} USING fts5(
        terms, content = ${rowsOf(table)}, content_rowid = row, detail = none, columnsize = 0,
        tokenize = "ascii tokenchars '_%=-'"
      )
    `);
  }
  if (table.bounds) {
    const bounds = table.bounds.map((field) => columnOf(table, field)).join(', ');
    db.exec(`CREATE INDEX IF NOT EXISTS ${boundsOf(table)} ON ${rowsOf(table)} (row, ${bounds})`);
  }
  const scalarIndexes = table.indexes.filter((fields) => fields.every((field) => table.fields[field] !== 'strings'));
  for (const fields of [[], ...scalarIndexes]) {
    const named = fields.filter((field) => field !== 'id');
    createIndex(db, table, named);
  }
}

function createIndex(db: Connection, table: AnyTable, fields: string[]): void {
  const name = indexName(table, fields);
  if (db.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').get(name)) return;
  const columns = ['tenant', ...fields.map((field) => columnOf(table, field)), 'id'];
  db.exec(`CREATE ${fields.length === 0 ? 'UNIQUE' : ''} INDEX "${name}" ON ${rowsOf(table)} (${columns.join(', ')})`);

  // Left alone, the planner expects ten rows in a tenant and so scans them all. These fixed statistics describe one
  // large tenant, which gives the same plans at every size without ever running ANALYZE.
  let rows = 1_000_000;
  const narrowed = fields.map((field) => (rows = Math.ceil(rows / (table.fields[field] === 'boolean' ? 2 : 100))));
  const statistics = [1_000_000, 1_000_000, ...narrowed, 1].join(' ');
  db.prepare('INSERT INTO sqlite_stat1 VALUES (?, ?, ?)').run(`rows:${table.name}`, name, statistics);
}
