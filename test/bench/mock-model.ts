// A process that plays an OpenAI-compatible model as cheaply as it can. The question sets the answer's size and pace.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const event = (delta: object, finish_reason: string | null = null) =>
  `data: ${JSON.stringify({ id: 'bench', object: 'chat.completion.chunk', created: 0, model: 'mock', choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
const WORD = event({ content: 'word ' });
const USAGE = 'data: {"choices":[],"usage":{"prompt_tokens":20,"completion_tokens":50}}\n\ndata: [DONE]\n\n';
const CALL = event(
  { tool_calls: [{ index: 0, id: 'call', type: 'function', function: { name: 'role_list', arguments: '{}' } }] },
  'tool_calls',
);

const server = createServer({ keepAliveTimeout: 600_000 }, async (req, res) => {
  const { messages } = await json(req);
  const { chunks, delay, tool } = JSON.parse(messages.findLast(({ role }) => role === 'user').content);
  const result = messages.at(-1).role === 'tool' && messages.at(-1).content;
  res.writeHead(200, { 'content-type': 'text/event-stream' });
  if (tool && !result) return res.end(CALL + USAGE);
  // Without the tool's real result there is no answer, so the turn counts as an error.
  for (let sent = 0; sent < chunks && (!tool || result.includes('Administrator')); sent++) {
    if (sent > 0 && delay > 0) await sleep(delay);
    res.write(WORD);
  }
  res.end(event({}, 'stop') + USAGE);
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 8192 }, () => process.send!(server.address().port));
process.on('disconnect', () => process.exit());
