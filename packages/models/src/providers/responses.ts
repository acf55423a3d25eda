import type {
  FunctionTool,
  Response,
  ResponseCreateParamsStreaming,
  ResponseInputItem,
  ResponseOutputItem,
  ResponseStreamEvent,
} from 'openai/resources/responses/responses';
import type { ChatMessage, ModelStep } from '../chat-model.ts';
import { endedEarly, withheld } from '../failures.ts';
import type { Connect } from '../provider.ts';
import { assistantMessage, toolRequests } from '../tool-calls.ts';
import { AnswerReader } from './answer-reader.ts';
import { effortFor, OpenAiClient } from './openai-client.ts';
import { streamedStep } from './streamed-step.ts';
import { through } from './through-attempt.ts';

function toItems(message: ChatMessage): ResponseInputItem[] {
  if (message.role === 'tool') return [{ type: 'function_call_output', call_id: message.callId, output: message.text }];
  if (message.role === 'user') return [{ role: 'user', content: message.text }];
  if (message.providerState) return message.providerState as ResponseInputItem[];
  const calls = (message.toolCalls ?? []).map(({ id, name, input = {} }): ResponseInputItem => {
    return { type: 'function_call', call_id: id, name, arguments: JSON.stringify(input) };
  });
  return message.text ? [{ role: 'assistant', content: message.text }, ...calls] : calls;
}

class ResponseReader extends AnswerReader<ResponseStreamEvent> {
  readonly #items: ResponseOutputItem[] = [];
  #ended: Response | undefined;

  protected onEvent(event: ResponseStreamEvent): void {
    if (event.type === 'response.output_text.delta' || event.type === 'response.refusal.delta') this.write(event.delta);
    else if (event.type === 'response.output_item.done') this.#items.push(event.item);
    else if (event.type === 'response.failed') throw new Error(event.response.error?.message);
    else if (event.type === 'error') throw new Error(event.message);
    else if (event.type === 'response.completed' || event.type === 'response.incomplete') {
      this.#ended = event.response;
      this.done = true;
    }
  }

  protected toStep(text: string): ModelStep {
    if (!this.#ended) throw endedEarly();
    const { usage, status, incomplete_details } = this.#ended;
    if (incomplete_details?.reason === 'content_filter') throw withheld();
    const made = this.#items.filter((item) => item.type === 'function_call');
    const calls = toolRequests(
      made.map((call) => ({ ...call, id: call.call_id })),
      status === 'incomplete',
    );
    const echoable = calls.every(({ id, input }, index) => input && id === made[index]?.call_id);
    return {
      message: assistantMessage(text, calls, echoable ? this.#items : undefined),
      usage: { inputTokens: usage?.input_tokens ?? 0, outputTokens: usage?.output_tokens ?? 0 },
    };
  }
}

const stepOf = streamedStep({
  list: 'input',
  toMessages: (messages) => messages.flatMap(toItems),
  // Left out, strict is on, and then every field of every tool must be required.
  toTools: (tools) =>
    tools.map(({ name, description, parameters }): FunctionTool => {
      return { type: 'function', name, description, parameters, strict: false };
    }),
  Reader: ResponseReader,
});

/** OpenAI's Responses API. Nothing is stored there, so reasoning comes back encrypted and is sent again. */
export const connect: Connect = (baseUrl, apiKey) => {
  const client = new OpenAiClient(baseUrl, apiKey);
  return {
    step: stepOf(({ model, system, reasoningEffort }, input, via) => {
      const effort = effortFor(model, reasoningEffort);
      const body: ResponseCreateParamsStreaming = {
        model,
        instructions: system,
        input,
        reasoning: effort && { effort },
        include: effortFor(model, 'low') && ['reasoning.encrypted_content'],
        store: false,
        stream: true,
      };
      return client.responses.create(body, through(via)).asResponse();
    }),
    embed: (model, texts, attempt) => client.embed(model, texts, attempt),
  };
};
