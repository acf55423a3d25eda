import { Problem } from '@bpms/kernel';
import { Attempt } from './attempt.ts';

it('costs nothing if the provider was not reached, also when the wait for the next attempt is cancelled', async () => {
  const unreachable = new Problem({ status: 502, code: 'egress.unreachable', detail: 'No route.' });
  const mockEgress = { send: (_request, _policy, receiver) => receiver.onError(unreachable) };
  const controller = new AbortController();
  const attempt = new Attempt(mockEgress, {}, controller.signal);
  await expect(attempt.stream({}, () => true)).rejects.toBe(unreachable);
  controller.abort();
  expect(attempt.isCharged).toBe(false);
});
