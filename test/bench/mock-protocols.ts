// A process that answers in each provider protocol with 50 chunks, or holds the stream open after the first.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const data = (event: object) => `data: ${JSON.stringify(event)}\n\n`;
const typed = (...events) => events.map((event) => `event: ${event.type}\n${data(event)}`).join('');
const line = (event: object) => `${JSON.stringify(event)}\n`;
const completion = (delta, finish_reason = null) =>
  data({
    id: 'mock',
    object: 'chat.completion.chunk',
    created: 1,
    model: 'mock',
    choices: [{ index: 0, delta, finish_reason }],
  });
const candidate = (text, more = {}) => ({
  candidates: [{ content: { role: 'model', parts: [{ text }] }, index: 0, ...more }],
});
const usage = { input_tokens: 20, output_tokens: 50 };

/** By a part of the path: what comes first, each chunk, and the end. */
const ANSWERS = {
  '/chat/completions': ['', completion({ content: 'word ' }), `${completion({}, 'stop')}data: [DONE]\n\n`],
  '/responses': [
    typed({ type: 'response.created', response: { status: 'in_progress' } }),
    typed({ type: 'response.output_text.delta', item_id: 'mock', output_index: 0, content_index: 0, delta: 'word ' }),
    typed({ type: 'response.completed', response: { status: 'completed', usage } }),
  ],
  '/messages': [
    typed(
      { type: 'message_start', message: { id: 'mock', role: 'assistant', content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    ),
    typed({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'word ' } }),
    typed({ type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage }, { type: 'message_stop' }),
  ],
  ':streamGenerateContent': ['', data(candidate('word ')), data(candidate('', { finishReason: 'STOP' }))],
  '/api/chat': [
    '',
    line({ model: 'mock', message: { role: 'assistant', content: 'word ' }, done: false }),
    line({ model: 'mock', message: { role: 'assistant', content: '' }, done: true, done_reason: 'stop' }),
  ],
};

const server = createServer(async (req, res) => {
  const [start, word, end] = Object.entries(ANSWERS).find(([path]) => req.url.includes(path))[1];
  const holds = (await buffer(req)).includes(process.argv[2]);
  res.write(start + word);
  if (holds) return;
  for (let count = 1; count < 50; count++) res.write(word);
  res.end(end);
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
