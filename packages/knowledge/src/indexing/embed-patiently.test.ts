import { Problem } from '@bpms/kernel';
import { embedPatiently } from './embed-patiently.ts';

async function lengthsSent(...failures: string[]) {
  const sent: number[] = [];
  async function embed([text]: readonly string[]) {
    sent.push(text.length);
    const code = failures.shift();
    if (code) throw new Problem({ status: 502, code, detail: code });
    return [Float32Array.of(1)];
  }
  await embedPatiently({ id: 'mock', embed }, ['x'.repeat(3000)], new AbortController().signal);
  return sent;
}

it('sends the whole text again after a rate limit and one failure', async () => {
  expect(await lengthsSent('agent.provider-busy', 'agent.provider-failed')).toEqual([3000, 3000, 3000]);
});

it('shortens a text that keeps failing, and then gives up', async () => {
  expect(await lengthsSent(...Array(3).fill('agent.provider-failed'))).toEqual([3000, 3000, 1200, 400]);
  await expect(lengthsSent(...Array(4).fill('agent.provider-failed'))).rejects.toThrow('agent.provider-failed');
});
