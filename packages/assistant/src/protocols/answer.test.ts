import { createSettings } from '@bpms/kernel';
import { answerer } from './answer.ts';

// The turn is mocked, since a test cannot wait for the real limit.
it('gives a turn less time than the two minutes that the editor waits', async () => {
  const limits = [];
  const turns = { run: async (_caller, { timeoutMs }) => (limits.push(timeoutMs), {}) };
  const { answer } = answerer({ settings: createSettings({}) }, turns);
  await answer({}, { messages: [{ role: 'user', text: 'Hello' }] });

  expect(limits).toEqual([110_000]);
});
