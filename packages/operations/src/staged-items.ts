import { randomUUID } from 'node:crypto';
import { pipeline } from 'node:stream';
import { deriveId, type Blobs, type Platform } from '@bpms/kernel';
import split from 'split2';
import type { SourceItem } from './source-item.ts';
import { blobsOf, type Operation } from './operation.ts';
import { problem } from './problems.ts';
import { eventsOf } from './store.ts';

/** Large enough to share each durable write widely, small enough for chat to get its turn in between. */
const BATCH_ITEMS = 250;
const PLACE_DIGITS = 8;

export type StagedItem = SourceItem<unknown> & { index: number; row: number };
export type ItemSource =
  Iterable<SourceItem<unknown> & { index?: number }> | AsyncIterable<SourceItem<unknown> & { index?: number }>;

/**
 * A retry uses the ids of the first try, so no item can be applied twice, however often it is retried.
 * They end in the item's place, so that what is named after them lies together in the stores' indexes.
 */
export function commandIdOf({ id, retry }: Operation, { index }: StagedItem): string {
  return deriveId(retry?.root ?? id, 'items').slice(0, -PLACE_DIGITS) + index.toString(16).padStart(PLACE_DIGITS, '0');
}

/** Stores the items as one line of JSON per batch. The key is new each time, so a worker that lost its lease harms nothing. */
export async function stage(
  blobs: Blobs,
  operation: Operation,
  source: ItemSource,
  signal: AbortSignal,
): Promise<{ key: string; total: number }> {
  let total = 0;
  async function* lines(): AsyncGenerator<Uint8Array> {
    const batch: StagedItem[] = [];
    const line = (): Uint8Array => Buffer.from(`${JSON.stringify(batch.splice(0))}\n`);
    for await (const item of source) {
      signal.throwIfAborted();
      batch.push({ ...item, index: item.index ?? total, row: item.row ?? total + 1 });
      total++;
      if (batch.length === BATCH_ITEMS) yield line();
    }
    if (batch.length > 0) yield line();
  }
  const { key } = await blobs.put(`${blobsOf(operation)}items-${randomUUID()}`, lines());
  return { key, total };
}

export async function* stagedBatches(blobs: Blobs, { itemsKey }: Operation): AsyncGenerator<StagedItem[]> {
  if (!itemsKey) return;
  const blob = await blobs.get(itemsKey);
  if (!blob) throw problem('operation.input-lost', "The operation's stored items have been lost.");
  // An error of either stream ends the iteration with it.
  yield* pipeline(blob.content, split(JSON.parse), () => undefined);
}

/** The items that have run, and either failed or succeeded. */
export async function* itemsThat(
  outcome: 'failed' | 'succeeded',
  { blobs, log }: Platform,
  operation: Operation,
): AsyncGenerator<StagedItem> {
  const outcomes = eventsOf(log, operation, 'OperationBatchDone');
  for await (const batch of stagedBatches(blobs, operation)) {
    const { value } = await outcomes.next();
    if (!value) return;
    const failed = new Set(value.failed.map(({ index }) => index));
    yield* batch.filter(({ index }) => failed.has(index) === (outcome === 'failed'));
  }
}
