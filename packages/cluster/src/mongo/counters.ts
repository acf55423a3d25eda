import type { Db } from 'mongodb';

/** Counts over all processes. It starts again when the database is lost. */
export async function nextNumber(db: Db, name: string): Promise<number> {
  const before = await db
    .collection<{ _id: string; count: number }>('counters')
    .findOneAndUpdate({ _id: name }, { $inc: { count: 1 } }, { upsert: true });
  return before?.count ?? 0;
}
