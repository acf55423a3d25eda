import type OpenAI from 'openai';
import type { ChatMessage } from '../chat-model.ts';
import type { Connect } from '../provider.ts';
import { asFunctions } from '../tool-calls.ts';
import { CompletionReader, type EchoedState } from './chat-completions-reader.ts';
import { effortFor, OpenAiClient } from './openai-client.ts';
import { streamedStep } from './streamed-step.ts';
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

const stepOf = streamedStep<OpenAI.ChatCompletionMessageParam>({
  list: 'messages',
  systemMessage: (content) => ({ role: 'system', content }),
  toMessages: (messages) => messages.map(toMessage),
  toTools: asFunctions,
  Reader: CompletionReader,
});

export const connect: Connect = (baseUrl, apiKey) => {
  const client = new OpenAiClient(baseUrl, apiKey);
  return {
    step: stepOf(({ model, reasoningEffort }, messages, via) => {
      const body: OpenAI.ChatCompletionCreateParamsStreaming = {
        model,
        messages,
        reasoning_effort: effortFor(model, reasoningEffort),
        stream: true,
        stream_options: { include_usage: true },
      };
      return client.chat.completions.create(body, through(via)).asResponse();
    }),
    embed: (model, texts, attempt) => client.embed(model, texts, attempt),
  };
};
