import type { ReadStore } from '@bpms/kernel';
import type { Db } from 'mongodb';
import { reachable } from './connection.ts';
import { dropView, openView, viewsOf } from './view.ts';

/** The connection belongs to the caller. */
export function mongoReadStore(db: Db): ReadStore {
  return {
    open: (view, tables) => reachable(openView(db, view, tables)),
    views: async () => (await reachable(viewsOf(db).distinct('_id'))).sort(),
    drop: (view) => reachable(dropView(db, view)),
    // MongoDB reuses the space of deleted rows and has no call that overwrites it.
    async scavenge() {},
    async close() {},
  };
}
