import Anthropic from '@anthropic-ai/sdk';
import type { ChatMessage, ModelStep, ToolRequest } from '../chat-model.ts';
import { endedEarly, withheld } from '../failures.ts';
import type { Connect, ProviderRequest } from '../provider.ts';
import { assistantMessage, toolRequests } from '../tool-calls.ts';
import { AnswerReader } from './answer-reader.ts';
import { streamedStep } from './streamed-step.ts';
import { CLIENT_OPTIONS, through } from './through-attempt.ts';

type Block = Anthropic.ContentBlockParam;

/** A client that takes nothing from the environment. */
class AnthropicClient extends Anthropic {
  constructor(baseURL: string, apiKey: string) {
    super({ ...CLIENT_OPTIONS, baseURL, apiKey, webhookKey: null, openTelemetry: false });
    // This replaces ANTHROPIC_CUSTOM_HEADERS, which no option turns off. The SDK sends the key only as a bearer
    // token, while compatible servers and gateways look for it here.
    Object.assign(Reflect.get(this, '_options') as object, { defaultHeaders: { 'x-api-key': apiKey } });
  }
}

/** A call that another provider made may have an id that this one refuses. */
const safeId = (id: string): string => id.replace(/[^\w-]/g, '_');
const toolUse = ({ id, name, input = {} }: ToolRequest): Block => ({ type: 'tool_use', id: safeId(id), name, input });
const isSendable = (block: Block): boolean => block.type !== 'text' || block.text.trim() !== '';

function blocksOf(message: ChatMessage): Block[] {
  if (message.role === 'tool')
    return [
      { type: 'tool_result', tool_use_id: safeId(message.callId), content: message.text, is_error: message.isError },
    ];
  const text: Block = { type: 'text', text: message.text };
  if (message.role === 'user') return [text];
  return (message.providerState as Block[] | undefined) ?? [text, ...(message.toolCalls ?? []).map(toolUse)];
}

/** The results of parallel calls must arrive in one message. */
function toMessages(messages: readonly ChatMessage[]): Anthropic.MessageParam[] {
  const joined: { role: 'user' | 'assistant'; content: Block[] }[] = [];
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const content = blocksOf(message).filter(isSendable);
    const last = joined.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) joined.push({ role, content });
  }
  return joined;
}

const THINKING_BUDGET = { low: 1024, medium: 4096, high: 16_384 };

function thinkingOf({ model, reasoningEffort: effort, outputTokens }: ProviderRequest) {
  if (!effort || /claude-3-(?!7)/.test(model)) return {};
  if (effort === 'none') return { thinking: { type: 'disabled' } } as const;
  // Up to 4.5, a model takes a budget of tokens, which must leave room for the answer.
  if (!/claude-(3-7|[a-z]+-4(-[0-5])?(-\d{8}|@|$))/.test(model))
    return { thinking: { type: 'adaptive' }, output_config: { effort } } as const;
  const budget_tokens = Math.min(THINKING_BUDGET[effort], Math.floor(outputTokens / 2));
  return budget_tokens < THINKING_BUDGET.low ? {} : ({ thinking: { type: 'enabled', budget_tokens } } as const);
}

class MessageReader extends AnswerReader<Anthropic.RawMessageStreamEvent> {
  readonly #parts = new Map<number, { block: Anthropic.ContentBlock; json: string }>();
  readonly #usage = { inputTokens: 0, outputTokens: 0 };
  #stop: Anthropic.StopReason | null = null;

  protected onEvent(event: Anthropic.RawMessageStreamEvent): void {
    if (event.type === 'content_block_delta') this.#onDelta(event);
    else if (event.type === 'content_block_start')
      this.#parts.set(event.index, { block: event.content_block, json: '' });
    else if (event.type === 'message_start') this.#count(event.message.usage);
    else if (event.type === 'message_stop') this.done = true;
    else if (event.type === 'message_delta') {
      this.#stop = event.delta.stop_reason;
      this.#count(event.usage);
    }
  }

  #onDelta({ index, delta }: Anthropic.RawContentBlockDeltaEvent): void {
    const part = this.#parts.get(index);
    if (!part) return;
    const { block } = part;
    if (delta.type === 'input_json_delta') part.json += delta.partial_json;
    else if (block.type === 'thinking' && delta.type === 'thinking_delta') block.thinking += delta.thinking;
    else if (block.type === 'thinking' && delta.type === 'signature_delta') block.signature = delta.signature;
    else if (block.type === 'text' && delta.type === 'text_delta' && delta.text) {
      block.text += delta.text;
      this.write(delta.text);
    }
  }

  #count(used: Anthropic.MessageDeltaUsage | undefined): void {
    const usage = this.#usage;
    const cached = (used?.cache_read_input_tokens ?? 0) + (used?.cache_creation_input_tokens ?? 0);
    usage.inputTokens = Math.max(usage.inputTokens, (used?.input_tokens ?? 0) + cached);
    usage.outputTokens = used?.output_tokens ?? usage.outputTokens;
  }

  protected toStep(text: string): ModelStep {
    const [stop, parts] = [this.#stop, [...this.#parts.values()]];
    if (!stop) throw endedEarly();
    if (stop === 'refusal') throw withheld();
    const cutOff = stop === 'max_tokens' || stop === 'model_context_window_exceeded';
    const made = parts.flatMap(({ block, json }) =>
      block.type === 'tool_use' ? [{ ...block, arguments: json || (cutOff ? '' : block.input) }] : [],
    );
    const calls = toolRequests(made, cutOff);
    const uses = calls.map(toolUse);
    const blocks = parts.map(({ block }) => (block.type === 'tool_use' ? uses.shift() : block));
    const thought = blocks.some((block) => block?.type.endsWith('thinking'));
    return { message: assistantMessage(text, calls, thought ? blocks : undefined), usage: this.#usage };
  }
}

const stepOf = streamedStep({
  list: 'messages',
  toMessages,
  toTools: (tools) =>
    tools.map(({ name, description, parameters }): Anthropic.Tool => {
      return { name, description, input_schema: parameters as Anthropic.Tool.InputSchema };
    }),
  Reader: MessageReader,
});

export const connect: Connect = (baseUrl, apiKey) => {
  const client = new AnthropicClient(baseUrl, apiKey);
  return {
    step: stepOf((request, messages, via) => {
      const { model, system, outputTokens } = request;
      const body: Anthropic.MessageCreateParamsStreaming = {
        model,
        max_tokens: outputTokens,
        system: system || undefined,
        messages,
        ...thinkingOf(request),
        stream: true,
      };
      return client.messages.create(body, through(via)).asResponse();
    }),
  };
};
