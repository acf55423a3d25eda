import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { messagesPath } from '../support/client.ts';
import { times } from './content.ts';

const STREAMS = 10;
const PACE_MS = 20;
const CHUNKS = 50;

/** Keeps chat streams of the mock model going while the task runs, and gives their worst moments in milliseconds. */
export async function whileStreaming({ url, token }: { url: string; token?: string }, task: () => Promise<unknown>) {
  const pool = new Pool(url);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ text: JSON.stringify({ chunks: CHUNKS, delay: PACE_MS }) });
  const worst = { gap: 0, firstText: 0 };
  let working = true;

  async function turn() {
    let [received, last] = ['', performance.now()];
    const response = await pool.request({ method: 'POST', path: messagesPath(randomUUID()), headers, body });
    for await (const part of response.body) {
      if (part.includes('event:message')) {
        const kind = received.includes('event:message') ? 'gap' : 'firstText';
        worst[kind] = Math.max(worst[kind], performance.now() - last);
        last = performance.now();
      }
      received += part;
    }
    if (!received.endsWith('event:done\ndata:{}\n\n')) throw new Error(`A turn failed: ${received.slice(-300)}`);
  }

  const streams = times(STREAMS, async (index) => {
    await sleep((index * CHUNKS * PACE_MS) / STREAMS);
    while (working) await turn();
  });
  await Promise.all([
    ...streams,
    sleep(100)
      .then(task)
      .finally(() => (working = false)),
  ]).finally(() => pool.destroy());
  return worst;
}
