import { setImmediate as tick } from 'node:timers/promises';
import { fairQueue } from './fair-queue.ts';

/** A task's tenant is the first letter of its name. */
function tasksOf(options) {
  const inTurn = fairQueue(options);
  const running = new Map();
  const add = (name) => inTurn(name[0], () => new Promise((resolve) => running.set(name, resolve)));
  return {
    add,
    async step(started, ended = []) {
      for (const name of started) void add(name);
      for (const name of ended) {
        running.get(name)();
        running.delete(name);
      }
      await tick();
      return [...running.keys()];
    },
  };
}

it('lets tenants take turns, however many tasks one has waiting', async () => {
  const { step } = tasksOf({ places: 1 });
  let order = await step(['a1', 'a2', 'a3', 'b1', 'b2', 'c1']);
  while (order.length < 6) order = [...order, ...(await step([], order.slice(-1)))];
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

it('keeps the spare places for tenants that have nothing running', async () => {
  const { step } = tasksOf({ places: 2, spare: 1 });
  expect(await step(['a1', 'a2', 'a3'])).toEqual(['a1', 'a2']);
  expect(await step(['b1', 'b2', 'c1'])).toEqual(['a1', 'a2', 'b1']);
  expect(await step([], ['a1'])).toEqual(['a2', 'b1', 'c1']);
  expect(await step([], ['b1', 'c1'])).toEqual(['a2', 'b2']);
});

it('refuses only the tenant whose backlog is full', async () => {
  const { add, step } = tasksOf({ places: 1, backlog: { most: 1, refusal: () => new Error('full') } });
  await step(['a1', 'a2', 'b1']);
  await expect(add('a3')).rejects.toThrow('full');
  expect(await step([], ['a1'])).toEqual(['b1']);
});

it('frees the place of a task that fails', async () => {
  const inTurn = fairQueue({ places: 1 });
  const results = await Promise.allSettled([
    inTurn('a', () => Promise.reject(new Error())),
    inTurn('a', async () => 1),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});
