import type OpenAI from 'openai';
import type { ChatMessage } from '../chat-model.ts';
import type { Attempt } from '../attempt.ts';
import { historyEncoder } from '../encoded-history.ts';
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
  Buffer.from(tools.length > 0 ? `],"tools":${JSON.stringify(asFunctions(tools))}}` : ']}'),
);

const encodeHistory = historyEncoder(toMessage);

/** Joins the parts for one write, and lets go of them, since a stream may stay open for minutes. */
function* released(parts: Buffer[]): Generator<Buffer> {
  yield Buffer.concat(parts.splice(0));
}

const ACCEPTED = new Response();

/** The SDK makes the request. Its answer is read here, since web streams and its parser cost more than a whole turn. */
export const connect: Connect = (baseUrl, apiKey) => {
  const client = new OpenAiClient(baseUrl, apiKey);

  async function requestOf({ model, system, reasoningEffort }: ProviderRequest) {
    let made!: { url: string; headers: Record<string, string>; json: string };
    const fetch: Attempt['fetch'] = async (url, init) => {
      made = { url: String(url), headers: Object.fromEntries(init?.headers as Headers), json: init?.body as string };
      return ACCEPTED;
    };
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      model,

      reasoning_effort: effortFor(model, reasoningEffort),
      stream: true,
      stream_options: { include_usage: true },
      // Last, so that the other messages can follow where its list closes.
      messages: [{ role: 'system', content: system }],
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
          const parts = [Buffer.from(json.slice(0, -2)), ...encodeHistory(request.messages), closingOf(request.tools)];
          headers['content-length'] = String(parts.reduce((bytes, { length }) => bytes + length, 0));
          return attempt.stream({ url, method: 'POST', headers, body: released(parts) }, onRead);
        })
        .then(() => reader.finish());
    },
    embed: (model, texts, attempt) => client.embed(model, texts, attempt),
  };
};
