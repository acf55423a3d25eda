import {
  batched,
  LOG_START,
  pause,
  type AnyTable,
  type Change,
  type Filter,
  type Position,
  type Query,
  type Row,
  type Scalar,
  type Table,
  type View,
} from '@bpms/kernel';
import type { Collection, Db, IndexDescription } from 'mongodb';
import { DURABLE, reachable } from './connection.ts';
import { following, pathOf, toFilter, toOperation, toRow, type RowDocument } from './documents.ts';

const LONGEST_POLL_MS = 40;

export interface ViewDocument {
  _id: string;
  checkpoint: Position;
  /** The indexes that have been created. */
  layout: string;
  /** The position of the newest event that changed a row. */
  changed?: Position;
}

/** A checkpoint that fell back in a crash would hold up queries and work, and then cost a whole rebuild. */
export const viewsOf = (db: Db): Collection<ViewDocument> => db.collection('views', DURABLE);

export async function newestChange(db: Db): Promise<Position> {
  return (await viewsOf(db).findOne({}, { sort: { changed: -1 } }))?.changed ?? LOG_START;
}

function indexesOf({ indexes, searchable }: AnyTable): IndexDescription[] {
  const paths = [[], ...indexes.map((fields) => fields.map(pathOf)), ...(searchable ? [['words']] : [])];
  return paths.map((between) => ({ key: Object.fromEntries(['tenant', ...between, 'id'].map((path) => [path, 1])) }));
}

export async function dropView(db: Db, view: string): Promise<void> {
  await viewsOf(db).deleteOne({ _id: view });
  const collections = await db
    .listCollections({ name: { $regex: `^view\\.${view}\\.` } }, { nameOnly: true })
    .toArray();
  await Promise.all(collections.map(({ name }) => db.dropCollection(name)));
}

export async function openView(db: Db, view: string, tables: readonly AnyTable[]): Promise<View> {
  const views = viewsOf(db);
  const rowsOf = (table: string): Collection<RowDocument> => db.collection(`view.${view}.${table}`);
  const layout = JSON.stringify(tables.map((table) => [table.name, indexesOf(table)]));
  /** The checkpoint that this process's next write builds on. Only a write that has noticed a loss lowers it. */
  let base = LOG_START;

  async function createMissing(): Promise<Position> {
    const existing = await views.findOne({ _id: view });
    if (existing?.layout === layout) return existing.checkpoint;
    await Promise.all(tables.map((table) => rowsOf(table.name).createIndexes(indexesOf(table))));
    await views.updateOne({ _id: view }, { $set: { layout }, $max: { checkpoint: LOG_START } }, { upsert: true });
    return existing?.checkpoint ?? LOG_START;
  }

  async function write(changes: readonly Change[], checkpoint: Position): Promise<void> {
    const stranger = changes.find((change) => !tables.some(({ name }) => name === change.table));
    if (stranger) throw new Error(`The view ${view} has no table ${stranger.table}.`);
    await Promise.all(
      tables.map(async (table) => {
        const operations = changes
          .filter((change) => change.table === table.name)
          .map((change) => toOperation(table, change));
        if (operations.length > 0) await rowsOf(table.name).bulkWrite(operations);
      }),
    );
    const $max = { checkpoint, changed: changes.at(-1)?.position ?? LOG_START };
    const { matchedCount } = await views.updateOne({ _id: view, checkpoint: { $gte: base } }, { $max });
    if (matchedCount === 0) {
      // The rows just written would fence off the history that is now missing.
      await dropView(db, view);
      base = LOG_START;
      throw new Error(`MongoDB lost part of the view ${view}, which must be built again.`);
    }
    if (checkpoint > base) base = checkpoint;
  }

  const stored = batched<void, Position>(
    async () =>
      (await reachable(views.findOne({ _id: view }, { projection: { checkpoint: 1 } })))?.checkpoint ?? LOG_START,
  );

  await createMissing();
  return {
    write: (changes, checkpoint) => reachable(write(changes, checkpoint)),
    async checkpoint() {
      const checkpoint = await reachable(createMissing());
      if (checkpoint > base) base = checkpoint;
      return checkpoint;
    },

    async reach(position, timeoutMs) {
      const deadline = Date.now() + timeoutMs;
      for (let waitMs = 3; (await stored()) < position; waitMs = Math.min(waitMs * 1.5, LONGEST_POLL_MS)) {
        if (Date.now() >= deadline) return false;
        await pause(waitMs);
      }
      return true;
    },

    async find<R extends Row>(table: Table<R>, typedQuery: Query<R>) {
      const query = typedQuery as Query;
      const { tenant, sort = 'id', descending, after, limit } = query;
      if (limit === 0) return [];
      const direction = descending ? -1 : 1;
      const documents = await reachable(
        rowsOf(table.name)
          .find(after ? { $and: [toFilter(query), following(query, after)] } : toFilter(query), {
            sort: { [pathOf(sort)]: direction, id: direction },
            projection: { words: 0 },
            limit,
            batchSize: limit,
          })
          .toArray(),
      );
      return documents.map((document) => toRow<R>(table as AnyTable, document, typeof tenant !== 'string'));
    },

    count: (table, filter) => reachable(rowsOf(table.name).countDocuments(toFilter(filter as Filter))),

    async countBy(table, filter, fields, limit) {
      const key = Object.fromEntries(
        fields.map((field, index) => [`k${index}`, { $ifNull: [`$${pathOf(field)}`, null] }]),
      );
      const groups = await reachable(
        rowsOf(table.name)
          .aggregate<{ _id: Record<string, Scalar>; count: number }>([
            { $match: toFilter(filter as Filter) },
            { $group: { _id: key, count: { $sum: 1 } } },
            { $sort: { _id: 1 } },
            { $limit: limit },
          ])
          .toArray(),
      );
      return groups.map(({ _id, count }) => ({ key: Object.values(_id), count }));
    },
  };
}
