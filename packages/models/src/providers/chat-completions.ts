import type OpenAI from 'openai';
import type { ChatMessage } from '../chat-model.ts';
import type { Attempt } from '../attempt.ts';
import type { Connect, ProviderRequest } from '../provider.ts';
import { asFunctions, perToolList } from '../tool-calls.ts';
import { CompletionReader, type EchoedState } from './chat-completions-reader.ts';
import { effortFor, OpenAiClient } from './openai-client.ts';
import { through } from './through-attempt.ts';

function toMessage(message: ChatMessage): OpenAI.ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text };
  if (message.role === 'user' || !message.toolCalls?.length) return { role: message.role, content: message.text };
  const state = message.providerState as EchoedState | undefined;
  return {
    ...state?.fields,
    role: 'assistant',
    content: message.text || null,
    tool_calls: message.toolCalls.map(({ id, name, input = {} }, index) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
      extra_content: state?.extras[index] ?? undefined,
    })),
  };
}

/** The end of the request's JSON. Tools are most of a request and rarely change, so they are encoded once. */
const closingOf = perToolList((tools) =>
  Buffer.from(tools.length > 0 ? `,"tools":${JSON.stringify(asFunctions(tools))}}` : '}'),
);

function* parts(json: string, closing: Buffer): Generator<Buffer> {
  yield Buffer.from(json.slice(0, -1));
  yield closing;
}

const ACCEPTED = new Response();

/** The SDK makes the request. Its answer is read here, since web streams and its parser cost more than a whole turn. */
export const connect: Connect = (baseUrl, apiKey) => {
  const client = new OpenAiClient(baseUrl, apiKey);

  async function requestOf({ model, system, messages, reasoningEffort }: ProviderRequest) {
    let made!: { url: string; headers: Record<string, string>; json: string };
    const fetch: Attempt['fetch'] = async (url, init) => {
      made = { url: String(url), headers: Object.fromEntries(init?.headers as Headers), json: init?.body as string };
      return ACCEPTED;
    };
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      model,
      messages: [{ role: 'system', content: system }, ...messages.map(toMessage)],
      reasoning_effort: effortFor(model, reasoningEffort),
      stream: true,
      stream_options: { include_usage: true },
    };
    await client.chat.completions.create(body, through({ fetch })).asResponse();
    return made;
  }

  return {
    step(request, attempt) {
      const reader = new CompletionReader(request.onText);
      const onRead = reader.read.bind(reader);
      return requestOf(request)
        .then(({ url, headers, json }) => {
          const closing = closingOf(request.tools);
          headers['content-length'] = String(Buffer.byteLength(json) - 1 + closing.length);
          return attempt.stream({ url, method: 'POST', headers, body: parts(json, closing) }, onRead);
        })
        .then(() => reader.finish());
    },
    embed: (model, texts, attempt) => client.embed(model, texts, attempt),
  };
};
