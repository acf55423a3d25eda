import { jest } from '@jest/globals';

const pause = jest.fn(async () => undefined);
jest.unstable_mockModule('@bpms/kernel', () => ({ pause }));
const { gathering } = await import('./gathering.ts');

it('holds back only a process that has many requests open and has just sent, and lets all go together', async () => {
  const clock = jest.spyOn(performance, 'now').mockReturnValue(1000);
  const gather = gathering();
  await gather(50);
  await gather(32);
  expect(pause.mock.calls).toEqual([]);

  clock.mockReturnValue(1005);
  const held = gather(50);
  expect(gather(1)).toBe(held);
  await held;
  clock.mockReturnValue(2000);
  await gather(50);
  expect(pause.mock.calls).toEqual([[7]]);
});
