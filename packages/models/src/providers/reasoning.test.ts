import { refuse, sse } from '../testing/fake-provider.ts';
import { resultsFor, step, useModels, user } from '../testing/use-models.ts';

const fake = useModels();

/** The step that `stream` makes, and the request that follows it once the step has been stored as JSON. */
async function loop(wire, stream, nextModel = 'mock', ...refusals) {
  fake.replies.push(stream, ...refusals, stream);
  const first = await step(await fake.model(wire));
  const messages = JSON.parse(JSON.stringify([user('Hi'), first.message, ...resultsFor(first.message)]));
  await step(await fake.model(wire, { BPMS_AGENT_MODEL: nextModel }), { messages });
  return { ...first, next: fake.requests.at(-1).body };
}

describe('Anthropic', () => {
  const block = (index, content_block, ...deltas) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const use = (id, input) => ({ type: 'tool_use', id, name: 'get', input });
  const stream = (json, stop_reason) =>
    sse(
      { type: 'message_start', message: { usage: { input_tokens: 5, cache_read_input_tokens: 15, output_tokens: 1 } } },
      ...block(
        0,
        { type: 'thinking', thinking: '', signature: '' },
        { type: 'thinking_delta', thinking: 'Hmm.' },
        { type: 'signature_delta', signature: 'signed' },
      ),
      ...block(1, { type: 'redacted_thinking', data: 'hidden' }),
      ...block(2, use('a', {})),
      ...block(3, use('b', {}), { type: 'input_json_delta', partial_json: json }),
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 7 } },
      { type: 'message_stop' },
    );
  const whole = stream('{"id":"1"}', 'tool_use');
  const uses = [use('a', {}), use('b', { id: '1' })];

  it('gets its thinking back unchanged, and all results in one message', async () => {
    const { next, usage, pieces } = await loop('anthropic', whole);
    const result = (id) => ({ type: 'tool_result', tool_use_id: id, content: 'result of get', is_error: false });
    const thinking = { type: 'thinking', thinking: 'Hmm.', signature: 'signed' };
    expect(next.messages.slice(1)).toEqual([
      { role: 'assistant', content: [thinking, { type: 'redacted_thinking', data: 'hidden' }, ...uses] },
      { role: 'user', content: [result('a'), result('b')] },
    ]);
    expect([usage, pieces]).toEqual([{ inputTokens: 20, outputTokens: 7 }, []]);
  });

  it("does not get another model's thinking", async () => {
    expect((await loop('anthropic', whole, 'other')).next.messages[1].content).toEqual(uses);
  });

  it('is asked again without thinking whose signature it refuses', async () => {
    const { next } = await loop('anthropic', whole, 'mock', refuse(400, 'Invalid `signature` in `thinking` block'));
    expect(next.messages[1].content).toEqual(uses);
  });

  it.each(['{"id":"1', ''])('gives no input for the arguments %j at the token limit', async (json) => {
    const { message } = await loop('anthropic', stream(json, 'max_tokens'));
    expect(message.toolCalls.map(({ input }) => input)).toEqual([{}, undefined]);
  });
});

describe('Gemini', () => {
  const parts = [
    { functionCall: { name: 'get', args: { id: '1' } }, thoughtSignature: 'signed' },
    { functionCall: { id: 'own', name: 'get', args: {} } },
  ];
  const usageMetadata = { promptTokenCount: 20, candidatesTokenCount: 3, thoughtsTokenCount: 4 };
  const stream = sse({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata });

  it('gets its signature back, and all results in one turn', async () => {
    const { next, usage } = await loop('gemini', stream);
    const result = { name: 'get', response: { output: 'result of get' } };
    expect(next.contents.slice(1)).toEqual([
      { role: 'model', parts },
      { role: 'user', parts: [{ functionResponse: result }, { functionResponse: { ...result, id: 'own' } }] },
    ]);
    expect(usage).toEqual({ inputTokens: 20, outputTokens: 7 });
  });

  it("gets the stand-in signature for another model's calls", async () => {
    const { next } = await loop('gemini', stream, 'other');
    expect(next.contents[1].parts[0].thoughtSignature).toBe('skip_thought_signature_validator');
  });

  it.each(['SAFETY', 'MALFORMED_FUNCTION_CALL'])('fails an answer that ends with %s', async (finishReason) => {
    fake.replies.push(sse({ candidates: [{ finishReason }] }));
    await expect(step(await fake.model('gemini'))).rejects.toMatchObject({ code: 'agent.provider-failed' });
  });
});

it("gives OpenAI's Responses API its encrypted reasoning back, and has it store nothing", async () => {
  const items = [
    { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' },
    { type: 'function_call', id: 'fc_1', call_id: 'a', name: 'get', arguments: '{}' },
  ];
  const response = { status: 'completed', usage: { input_tokens: 20, output_tokens: 7 } };
  const { next, usage } = await loop(
    'responses',
    sse(...items.map((item) => ({ type: 'response.output_item.done', item })), {
      type: 'response.completed',
      response,
    }),
  );
  expect(next).toMatchObject({
    input: [{ role: 'user' }, ...items, { type: 'function_call_output', call_id: 'a', output: 'result of get' }],
    tools: [{ strict: false }, { strict: false }],
    include: ['reasoning.encrypted_content'],
    store: false,
  });
  expect(usage).toEqual({ inputTokens: 20, outputTokens: 7 });
});

it('gives Ollama its thinking back, sets its window and forbids it to cut the prompt', async () => {
  const tool_calls = [{ function: { name: 'get', arguments: { id: '1' } } }];
  const message = { role: 'assistant', content: '', thinking: 'Hmm.', tool_calls };
  const lines = [{ message }, { done: true, prompt_eval_count: 20, eval_count: 7 }];
  const { next, usage } = await loop('ollama', lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  expect(next.messages.slice(2)).toEqual([message, { role: 'tool', tool_name: 'get', content: 'result of get' }]);
  expect(next).toMatchObject({ options: { num_ctx: 32_768 }, truncate: false });
  expect(usage).toEqual({ inputTokens: 20, outputTokens: 7 });
});

it.each([
  ['chat-completions', 'gpt-5.2', 'high', { reasoning_effort: 'high' }],
  ['chat-completions', 'gpt-4o', 'high', {}],
  ['responses', 'gpt-5.2', 'none', { reasoning: { effort: 'none' } }],
  ['responses', 'gpt-5-mini', 'none', { reasoning: { effort: 'minimal' } }],
  ['responses', 'o3', 'none', { reasoning: { effort: 'low' } }],
  ['responses', 'gpt-4.1', 'medium', {}],
  ['anthropic', 'claude-opus-4-6', 'low', { thinking: { type: 'adaptive' }, output_config: { effort: 'low' } }],
  ['anthropic', 'claude-haiku-4-5-20251001', 'medium', { thinking: { type: 'enabled', budget_tokens: 4096 } }],
  ['anthropic', 'claude-sonnet-5', 'none', { thinking: { type: 'disabled' } }],
  ['anthropic', 'claude-3-5-haiku', 'high', {}],
  ['gemini', 'gemini-3-flash', 'medium', { thinkingConfig: { thinkingLevel: 'MEDIUM' } }],
  ['gemini', 'gemini-2.5-flash', 'none', { thinkingConfig: { thinkingBudget: 0 } }],
  ['gemini', 'gemini-2.5-pro', 'none', { thinkingConfig: { thinkingBudget: 128 } }],
  ['gemini', 'gemini-2.0-flash', 'high', {}],
  ['ollama', 'qwen3', 'none', { think: false }],
  ['ollama', 'gpt-oss:20b', 'high', { think: 'high' }],
  ['ollama', 'qwen3', undefined, {}],
])('over %s, asks %s for the effort %s with %j', async (wire, name, reasoningEffort, expected) => {
  await step(await fake.model(wire, { BPMS_AGENT_MODEL: name }), { reasoningEffort });
  const { reasoning_effort, reasoning, thinking, output_config, think, generationConfig } = fake.requests[0].body;
  expect({ reasoning_effort, reasoning, thinking, output_config, think, ...generationConfig }).toEqual(expected);
});
