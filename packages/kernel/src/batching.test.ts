import { setImmediate as tick } from 'node:timers/promises';
import { batched, keyedQueue } from './batching.ts';

it('gives callers who ask during a run the next run, even if that one fails', async () => {
  const ask = batched(async (items) => {
    await tick();
    if (items.includes('bad')) throw new Error(items.join());
    return items;
  });
  const early = [ask('a'), ask('bad')].map((result) => result.catch(({ message }) => message));
  await Promise.resolve();
  expect(await Promise.all([...early, ask('c'), ask('d')])).toEqual(['a,bad', 'a,bad', ['c', 'd'], ['c', 'd']]);
});

it('runs the tasks of one key in turn, past a failure, and those of other keys meanwhile', async () => {
  const inTurn = keyedQueue();
  const steps = [];
  await Promise.allSettled([
    inTurn('a', async () => {
      await tick();
      steps.push('first of a');
      throw new Error('Failed');
    }),
    inTurn('a', async () => steps.push('second of a')),
    inTurn('b', async () => steps.push('b')),
  ]);
  expect(steps).toEqual(['b', 'first of a', 'second of a']);
});
