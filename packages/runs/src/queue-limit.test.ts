import { coreProblem, pause } from '@bpms/kernel';
import { queueLimit } from './queue-limit.ts';

async function acceptedOfBurst(most: number, backlog: (accepted: number) => Promise<number>) {
  let accepted = 0;
  const ifRoom = queueLimit({ backlog: () => backlog(accepted) }, most);
  const accept = () => pause(0).then(() => accepted++);
  const results = await Promise.allSettled(Array.from({ length: most + 50 }, () => ifRoom('acme', accept)));
  const refusals = results.filter(({ status }) => status === 'rejected').map(({ reason }) => reason.code);
  return { accepted, refusals: [...new Set(refusals)] };
}

it.each([3, 300])('accepts exactly %i runs of a larger burst', async (most) => {
  const backlog = (accepted) => Promise.resolve(accepted);
  expect(await acceptedOfBurst(most, backlog)).toEqual({ accepted: most, refusals: ['run.queue-full'] });
});

it('goes on accepting, up to the limit, while the queue cannot be counted', async () => {
  const lagging = () => Promise.reject(coreProblem('core.unavailable', 'The read model is catching up.'));
  expect(await acceptedOfBurst(3, lagging)).toEqual({ accepted: 3, refusals: ['run.queue-full'] });
});
