import type { Position } from '../events.ts';

export type Scalar = string | number | boolean | null;
export interface Row {
  id: string;
}
type Field<R> = keyof R & string;

export interface Table<R extends Row = Row> {
  name: string;
  /**
   * The fields that queries filter, sort or group by, each always of one type or null. Other fields hold any JSON.
   * `strings` is a list, matched with `has`.
   */
  fields: Partial<Record<Field<R>, 'string' | 'number' | 'boolean' | 'strings'>>;
  /** Each index starts with the tenant and ends with the id. A `strings` field is indexed alone. */
  indexes: readonly (readonly Field<R>[])[];
  /** The rows can be found by the words given with their changes. */
  searchable?: boolean;
  /** A hint that changes no result: counts that name only the fields of one list should not visit the rows. */
  tallies?: readonly (readonly Field<R>[])[];
  /** A hint that changes no result: strings that often narrow a search by words to one of their values. */
  facets?: readonly Field<R>[];
  /** A hint that changes no result: short fields, such as dates, that often narrow a search by words in other ways. */
  bounds?: readonly Field<R>[];
}
/** A table whose row type does not matter. */
export type AnyTable = Table<Row & Record<string, unknown>>;

/** A missing field equals null. Ranges never match null. Strings compare by code point. */
export type Condition =
  Scalar | { in?: readonly Scalar[]; ne?: Scalar; gt?: Scalar; gte?: Scalar; lt?: Scalar; lte?: Scalar; has?: string };
/** All must hold. An undefined condition is left out. */
export type Where<R = Record<string, unknown>> = { [F in Field<R>]?: Condition };

/** A cursor names no tenant, so page with this only through a table whose ids are unique across tenants. */
export const ALL_TENANTS = { allTenants: true } as const;

export interface Filter<R = Record<string, unknown>> {
  tenant: string | typeof ALL_TENANTS;
  where?: Where<R>;
  /** At least one must hold too. */
  anyOf?: readonly Where<R>[];
  /** Whole words from `searchWords`; the row has them all. */
  words?: readonly string[];
}

export interface Query<R = Record<string, unknown>> extends Filter<R> {
  /** By default the id. Ties go by id, in the same direction; null comes before every value. */
  sort?: Field<R>;
  descending?: boolean;
  /** The sort value and id of the last row of the page before. */
  after?: readonly [Scalar, string];
  limit: number;
}

export type Change = { table: string; tenant: string; position: Position } & (
  | /** Creates the row or replaces the given fields. `words`, if given, replaces its words. */
    { op: 'set'; id: string; fields: Record<string, unknown>; words?: readonly string[] }
  | { op: 'delete'; id: string }
  | { op: 'delete-where'; where: Where }
);

/** The tables and the checkpoint of one projection. */
export interface View {
  /**
   * Applies the changes in order, then moves the checkpoint. A change older than its row's last change or deletion is
   * ignored, and so is an older checkpoint, which makes redelivery and a paused projector harmless.
   */
  write(changes: readonly Change[], checkpoint: Position): Promise<void>;
  checkpoint(): Promise<Position>;
  /** True as soon as the checkpoint is at or past the position, false when the time is up. */
  reach(position: Position, timeoutMs: number): Promise<boolean>;
  /** Rows hold their id and the fields that were set; with `ALL_TENANTS`, their `tenant` too. */
  find<R extends Row>(table: Table<R>, query: Query<R>): Promise<R[]>;
  count<R extends Row>(table: Table<R>, filter: Filter<R>): Promise<number>;
  /** Counts per combination of the fields' values, in ascending order of them. */
  countBy<R extends Row>(
    table: Table<R>,
    filter: Filter<R>,
    fields: readonly Field<R>[],
    limit: number,
  ): Promise<{ key: Scalar[]; count: number }[]>;
}

/** Holds only what can be rebuilt from the log. */
export interface ReadStore {
  /** Creates what is missing. Names of views, tables and fields hold letters, digits and `_`. */
  open(view: string, tables: readonly AnyTable[]): Promise<View>;
  views(): Promise<string[]>;
  drop(view: string): Promise<void>;
  /** Removes the bytes of deleted rows from the store's files, as far as the store allows. */
  scavenge(): Promise<void>;
  close(): Promise<void>;
}
