/**
 * Lets callers share runs of a task, one at a time. Each caller gets a run that started after it asked, and the run
 * gets the items of the callers that it serves.
 */
export function batched<Item, Result>(run: (items: Item[]) => Promise<Result>): (item: Item) => Promise<Result> {
  let next: { items: Item[]; result: Promise<Result> } | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return (item) => {
    if (!next) {
      const items: Item[] = [];
      const start = (): Promise<Result> => {
        next = undefined;
        return run(items);
      };
      next = { items, result: last.then(start, start) };
      last = next.result;
    }
    next.items.push(item);
    return next.result;
  };
}

/** Runs the tasks of one key one after another. */
export function keyedQueue(): <T>(key: string, task: () => Promise<T>) => Promise<T> {
  const tails = new Map<string, Promise<unknown>>();
  return async (key, task) => {
    const result = tails.get(key)?.then(task, task) ?? task();
    tails.set(key, result);
    try {
      return await result;
    } finally {
      if (tails.get(key) === result) tails.delete(key);
    }
  };
}

/** The value of one result of a batch, or its error thrown. */
export function settledValue<T>(result: PromiseSettledResult<T> | undefined): T {
  if (result?.status !== 'fulfilled') throw result?.reason;
  return result.value;
}
