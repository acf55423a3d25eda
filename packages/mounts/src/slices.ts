import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/** Lets other requests in while its consumer works through the items, of which an upstream may have thousands. */
export async function* inSlices<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let yielded = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - yielded > SLICE_MS) yielded = await setImmediate().then(() => performance.now());
  }
}
