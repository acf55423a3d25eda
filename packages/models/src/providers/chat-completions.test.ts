import { setTimeout as sleep } from 'node:timers/promises';
import { sse } from '../testing/fake-provider.ts';
import { resultsFor, step, useModels, user } from '../testing/use-models.ts';

const fake = useModels();
const DONE = 'data: [DONE]\n\n';
const delta = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
const call = (index, id, name, args) => delta({ tool_calls: [{ index, id, function: { name, arguments: args } }] });
const end = (reason = 'tool_calls') => sse(delta({}, reason)) + DONE;
const none = undefined;

async function read(reply) {
  fake.replies.push(reply);
  return step(await fake.model('chat-completions'));
}

describe('the dialects of tool calls', () => {
  const [ONE, TWO] = ['{"id":"1"}', '{"id":"2"}'];
  it.each([
    ['interleaved', [call(0, 'a', 'get', '{"id"'), call(1, 'b', 'get', TWO), call(0, none, none, ':"1"}')]],
    ['numbered from 1', [call(1, 'a', 'get', ONE), call(2, 'b', 'get', TWO)]],
    ['all numbered 0', [call(0, 'a', 'get', ''), call(0, '', '', ONE), call(0, 'b', 'get', ''), call(0, '', '', TWO)]],
    ['not numbered', [call(none, 'a', 'get', '{"id"'), call(none, 'b', 'get', TWO), call(none, 'a', null, ':"1"}')]],
    ['with neither number nor id', [call(null, null, 'get', ONE), call(null, null, 'get', TWO)]],
    ['with one id for all', [call(0, 'a', 'get', ONE), call(1, 'a', 'get', TWO)]],
    [
      'with id and name repeated',
      [call(0, 'a', 'get', '{"id"'), call(0, 'a', 'get', ':"1"}'), call(1, 'b', 'get', TWO)],
    ],
    ['with a new id on each piece', [call(0, 'a', 'get', ''), call(0, 'c', none, ONE), call(1, 'b', 'get', TWO)]],
    ['with the name split', [call(0, 'a', 'g', ''), call(0, none, 'et', ONE), call(1, 'b', 'get', TWO)]],
    ['with parsed arguments', [call(0, 'a', 'get', { id: '1' }), call(1, 'b', 'get', { id: '2' })]],
    ['sent once more at the end', [call(0, 'a', 'get', ONE), call(1, 'b', 'get', TWO), call(1, 'b', 'get', TWO)]],
  ])('reads two calls %s', async (_, chunks) => {
    const { toolCalls } = (await read(sse(...chunks) + end())).message;
    expect(toolCalls).toEqual(['1', '2'].map((id) => ({ id: expect.any(String), name: 'get', input: { id } })));
    expect(new Set(toolCalls.map(({ id }) => id)).size).toBe(2);
  });

  it.each([
    ['the reason stop', end('stop')],
    ['no reason', DONE],
    ['no [DONE]', sse(delta({}, 'tool_calls'))],
    ['no closing blank line', 'data: [DONE]'],
    ['CRLF and a comment', ': ping\r\n\r\ndata:[DONE]\r\n\r\n'],
  ])('accepts an end with %s', async (_, ending) => {
    const { message } = await read(sse(call(0, 'a', 'get', '')) + ending);
    expect(message.toolCalls).toEqual([{ id: 'a', name: 'get', input: {} }]);
  });

  it.each([
    ['{"id":"1', 'tool_calls'],
    ['["1"]', 'tool_calls'],
    ['{"id":"1"}{"id"', 'tool_calls'],
    ['', 'length'],
  ])('gives no input for the arguments %j that end with %s', async (args, reason) => {
    const { message } = await read(sse(call(0, 'a', 'get', args)) + end(reason));
    expect(message.toolCalls).toEqual([{ id: 'a', name: 'get', input: undefined }]);
  });
});

it.each([
  ['a whole call and no end', sse(call(0, 'a', 'get', '{}'))],
  ['an error in the stream', sse(delta({ content: 'A' }), { error: { message: 'Out of memory' } }) + DONE],
  ['a content filter', end('content_filter')],
  ['a web page', '<html>Welcome</html>'],
])('fails on %s', async (_, reply) => {
  await expect(read(reply)).rejects.toMatchObject({ code: 'agent.provider-failed' });
});

it('hands over the text of one network read at once, and counts the tokens', async () => {
  const usage = { choices: [], usage: { prompt_tokens: 20, completion_tokens: 3 } };
  const parts = [delta({ content: 'A' }), delta({ content: [{ type: 'text', text: 'B' }] }), delta({ content: 'C' })];
  const answer = await read((res) => {
    for (const part of parts) res.write(sse(part));
    res.end(sse(delta({}, 'stop'), usage) + DONE);
  });
  expect(answer).toEqual({
    pieces: ['ABC'],
    message: { role: 'assistant', text: 'ABC' },
    usage: { inputTokens: 20, outputTokens: 3 },
  });
});

it('joins a character that is split between reads', async () => {
  const bytes = Buffer.from(sse(delta({ content: '😀' })) + DONE);
  const middle = bytes.indexOf(0xf0) + 2;
  const { message } = await read(async (res) => {
    res.write(bytes.subarray(0, middle));
    await sleep(20);
    res.end(bytes.subarray(middle));
  });
  expect(message.text).toBe('😀');
});

it('ends at [DONE], and hangs up on a server that keeps the response open', async () => {
  expect((await read((res) => res.write(sse(delta({ content: 'A' })) + DONE))).message.text).toBe('A');
  await fake.requests[0].closed;
});

it('echoes reasoning under the names that the server used, and never as text', async () => {
  const extra_content = { google: { thought_signature: 'signed' } };
  const made = { id: 'a', type: 'function', function: { name: 'get', arguments: '{}' }, extra_content };
  const thoughts = [delta({ reasoning_content: 'Let me ' }), delta({ reasoning_content: 'look.' })];
  const { message, pieces } = await read(sse(...thoughts, delta({ tool_calls: [made] })) + end());
  fake.replies.push(end('stop'));
  await step(await fake.model('chat-completions'), { messages: [user('Hi'), message, ...resultsFor(message)] });
  expect(pieces).toEqual([]);
  expect(fake.requests[1].body.messages.slice(2)).toEqual([
    { role: 'assistant', content: null, reasoning_content: 'Let me look.', tool_calls: [made] },
    { role: 'tool', tool_call_id: 'a', content: 'result of get' },
  ]);
});

it('sends no list of tools when there are none', async () => {
  await step(await fake.model('chat-completions'), { tools: [], system: 'één 😀' });
  expect(fake.requests[0].body).toEqual({
    model: 'mock',
    messages: [
      { role: 'system', content: 'één 😀' },
      { role: 'user', content: 'Hi' },
    ],
    stream: true,
    stream_options: { include_usage: true },
  });
});
