// The package's Node entry would read a local file for a string that looks like an image's path.
import { Ollama, type ChatRequest, type ChatResponse, type Message } from 'ollama/browser';
import type { ChatMessage, ModelStep, ReasoningEffort } from '../chat-model.ts';
import type { Attempt } from '../attempt.ts';
import { endedEarly } from '../failures.ts';
import type { Connect } from '../provider.ts';
import { asFunctions, assistantMessage, toolRequests, type RawCall } from '../tool-calls.ts';
import { AnswerReader, jsonLines } from './answer-reader.ts';
import { streamedStep } from './streamed-step.ts';

function toMessage(message: ChatMessage): Message {
  const { role, text: content } = message;
  if (role === 'user') return { role, content };
  if (role === 'tool') return { role, content, tool_name: message.name };
  const tool_calls = message.toolCalls?.map(({ name, input = {} }) => ({ function: { name, arguments: input } }));
  return { role, content, tool_calls, thinking: message.providerState as string | undefined };
}

/** gpt-oss takes a level and cannot turn thinking off. Other models take only on or off. */
function thinkOf(model: string, effort: ReasoningEffort | undefined): ChatRequest['think'] {
  if (!effort) return undefined;
  if (model.includes('gpt-oss')) return effort === 'none' ? 'low' : effort;
  return effort !== 'none';
}

class ChatReader extends AnswerReader<ChatResponse> {
  readonly #calls: RawCall[] = [];
  #thinking = '';
  #last: ChatResponse | undefined;

  constructor(onText: (text: string) => void) {
    super(onText, jsonLines);
  }

  protected onEvent(part: ChatResponse): void {
    const { content, thinking, tool_calls } = part.message ?? {};
    this.write(content ?? '');
    this.#thinking += thinking ?? '';
    for (const call of tool_calls ?? []) this.#calls.push(call.function);
    if (part.done) [this.#last, this.done] = [part, true];
  }

  protected toStep(text: string): ModelStep {
    if (!this.#last) throw endedEarly();
    const { done_reason, prompt_eval_count, eval_count } = this.#last;
    return {
      message: assistantMessage(text, toolRequests(this.#calls, done_reason === 'length'), this.#thinking || undefined),
      usage: { inputTokens: prompt_eval_count ?? 0, outputTokens: eval_count ?? 0 },
    };
  }
}

const stepOf = streamedStep<Message>({
  list: 'messages',
  systemMessage: (content) => ({ role: 'system', content }),
  toMessages: (messages) => messages.map(toMessage),
  toTools: asFunctions,
  Reader: ChatReader,
});

export const connect: Connect = (host, apiKey) => {
  // The SDK takes no signal, so each call has a client of its own. Without this header it would use OLLAMA_API_KEY.
  const clientFor = (via: Pick<Attempt, 'fetch'>): Ollama =>
    new Ollama({ host, headers: { Authorization: `Bearer ${apiKey}` }, fetch: via.fetch.bind(via) });

  return {
    step: stepOf(({ model, reasoningEffort, contextWindow }, messages, via) => {
      const request = {
        model,
        messages,
        think: thinkOf(model, reasoningEffort),
        // Ollama's default window is small, and it silently drops the start of a prompt that does not fit.
        options: { num_ctx: contextWindow },
        truncate: false,
        stream: true as const,
      };
      return clientFor(via).chat(request);
    }),
    async embed(model, input, attempt) {
      const { embeddings, prompt_eval_count } = await clientFor(attempt).embed({ model, input });
      return { vectors: embeddings, tokens: prompt_eval_count };
    },
  };
};
