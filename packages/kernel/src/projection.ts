import type { DomainEvent, Recorded } from './events.ts';
import type { AnyTable, Change, Row, Table, Where } from './ports/read-store.ts';

/** Changes to the rows of the event's tenant. */
export interface RowWriter {
  /** Creates the row or replaces the given fields. `words` comes from `searchWords`. */
  set<R extends Row>(table: Table<R>, id: string, fields: Partial<Omit<R, 'id'>>, words?: readonly string[]): void;
  delete<R extends Row>(table: Table<R>, id: string): void;
  deleteWhere<R extends Row>(table: Table<R>, where: Where<R>): void;
}

export interface Projection<E extends DomainEvent = DomainEvent> {
  name: string;
  /** Raise it when the tables or `project` change: the new version is then built from the log's start. */
  version: number;
  categories: readonly string[];
  tables: readonly AnyTable[];
  /** Pure: everything in a row comes from the event, so redelivery and rebuilds give the same rows. */
  project(recorded: Recorded<E>, rows: RowWriter): void;
}

export function defineProjection<E extends DomainEvent>(projection: Projection<E>): Projection {
  return projection as Projection;
}

export function changesOf(projection: Projection, events: readonly Recorded[]): Change[] {
  const changes: Change[] = [];
  let tenant = '';
  let position = '';
  const rows: RowWriter = {
    set: ({ name }, id, fields, words) => changes.push({ op: 'set', table: name, tenant, position, id, fields, words }),
    delete: ({ name }, id) => changes.push({ op: 'delete', table: name, tenant, position, id }),
    deleteWhere: ({ name }, where) => changes.push({ op: 'delete-where', table: name, tenant, position, where }),
  };
  for (const recorded of events) {
    tenant = recorded.meta.tenant;
    position = recorded.position;
    projection.project(recorded, rows);
  }
  return changes;
}

/** The text without case or accents. */
export function foldText(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase().toLowerCase();
}

/** The distinct words of the texts without case or accents: the same for rows and queries, in both modes. */
export function searchWords(...texts: (string | null | undefined)[]): string[] {
  const plain = foldText(texts.join(' '));
  return [
    ...new Set(
      plain.match(
        /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|(?:(?![\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])[\p{L}\p{N}]){1,64}/gu,
      ),
    ),
  ];
}
