import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { pause, type Page } from '@bpms/kernel';

const WORD_MS = 40;

/** Stands in for a model in the demo: it asks for `role_list`, then reads the tool's real result aloud. */
export async function startDemoModel(): Promise<string> {
  const server = createServer((req, res) => {
    const send = (delta: object, reason: string | null = null): boolean =>
      res.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`);

    async function answer(): Promise<void> {
      const last = ((await json(req)) as { messages: { role: string; content: string }[] }).messages.at(-1);
      res.writeHead(200, { 'content-type': 'text/event-stream' });
      if (last?.role === 'tool') {
        const names = (JSON.parse(last.content) as Page<{ name: string }>).items.map(({ name }) => name);
        for (const word of `Your tenant has these roles: ${names.join(', ')}.`.split(/(?= )/)) {
          send({ content: word });
          await pause(WORD_MS);
        }
        send({}, 'stop');
      } else
        send(
          {
            tool_calls: [{ index: 0, id: 'call', type: 'function', function: { name: 'role_list', arguments: '{}' } }],
          },
          'tool_calls',
        );
      res.end('data: [DONE]\n\n');
    }
    answer().catch(() => res.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}
