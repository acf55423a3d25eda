import { jest } from '@jest/globals';
import { aggregate } from './aggregate.ts';

afterEach(() => jest.useRealTimers());

/** The log is a stand-in that holds one stream of this length, and notes where each read began. */
function cachedStream(length) {
  const reads = [];
  const events = Array.from({ length }, (_, revision) => ({ revision, event: {}, meta: {} }));
  const log = { read: async (_, { from, limit }) => (reads.push(from), events.slice(from, from + limit)) };
  const streams = aggregate(log, { initial: () => 0, evolve: (count) => count + 1, cache: { max: 10 } });
  return { reads, load: async () => (await streams.load('stream')).state };
}

it('folds a stream once for all who ask before it is cached', async () => {
  const { reads, load } = cachedStream(3);
  expect([await Promise.all([load(), load(), load()]), reads]).toEqual([[3, 3, 3], [0]]);
});

it('keeps a stream that is in use, and lets go of an idle one: a long one later', async () => {
  jest.useFakeTimers({ doNotFake: ['performance'] });
  const [short, long] = [cachedStream(3), cachedStream(500)];
  const now = jest.spyOn(performance, 'now');
  for (const seconds of [1, 50, 100, 200]) {
    now.mockReturnValue(seconds * 1000);
    await Promise.all([short.load(), long.load()]);
  }
  expect([short.reads, long.reads]).toEqual([
    [0, 3, 3, 0],
    [0, 500, 500, 500],
  ]);

  // Each cache has a timer for as long as it holds anything.
  const cachesInUseAt = (seconds) => {
    now.mockReturnValue(seconds * 1000);
    jest.runOnlyPendingTimers();
    return jest.getTimerCount();
  };
  expect([210, 300, 800].map(cachesInUseAt)).toEqual([2, 1, 0]);
  now.mockRestore();
});
