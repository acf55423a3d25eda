import type { Response, ResponseInputItem, ResponseOutputItem } from 'openai/resources/responses/responses';
import type { ChatMessage, ModelStep } from '../chat-model.ts';
import { endedEarly, withheld } from '../failures.ts';
import type { Connect } from '../provider.ts';
import { assistantMessage, perToolList, toolRequests } from '../tool-calls.ts';
import { effortFor, OpenAiClient } from './openai-client.ts';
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

// Left out, strict is on, and then every field of every tool must be required.
const toTools = perToolList((tools) =>
  tools.map(({ name, description, parameters }) => ({
    type: 'function' as const,
    name,
    description,
    parameters,
    strict: false,
  })),
);

function toStep(text: string, items: ResponseOutputItem[], { usage, status, incomplete_details }: Response): ModelStep {
  if (incomplete_details?.reason === 'content_filter') throw withheld();
  const made = items.filter((item) => item.type === 'function_call');
  const calls = toolRequests(
    made.map((call) => ({ ...call, id: call.call_id })),
    status === 'incomplete',
  );
  const echoable = calls.every(({ id, input }, index) => input && id === made[index]?.call_id);
  return {
    message: assistantMessage(text, calls, echoable ? items : undefined),
    usage: { inputTokens: usage?.input_tokens ?? 0, outputTokens: usage?.output_tokens ?? 0 },
  };
}

/** OpenAI's Responses API. Nothing is stored there, so reasoning comes back encrypted and is sent again. */
export const connect: Connect = (baseUrl, apiKey) => {
  const client = new OpenAiClient(baseUrl, apiKey);
  return {
    async step({ model, system, messages, tools, reasoningEffort, onText }, attempt) {
      const effort = effortFor(model, reasoningEffort);
      const events = await client.responses.create(
        {
          model,
          instructions: system,
          input: messages.flatMap(toItems),
          tools: toTools(tools),
          reasoning: effort && { effort },
          include: effortFor(model, 'low') && ['reasoning.encrypted_content'],
          store: false,
          stream: true,
        },
        through(attempt),
      );
      const items: ResponseOutputItem[] = [];
      let text = '';
      let ended: Response | undefined;
      for await (const event of events) {
        if (event.type === 'response.output_text.delta' || event.type === 'response.refusal.delta') {
          text += event.delta;
          if (event.delta) onText(event.delta);
        } else if (event.type === 'response.output_item.done') items.push(event.item);
        else if (event.type === 'response.completed' || event.type === 'response.incomplete') ended = event.response;
        else if (event.type === 'response.failed') throw new Error(event.response.error?.message);
        else if (event.type === 'error') throw new Error(event.message);
      }
      if (!ended) throw endedEarly();
      return toStep(text, items, ended);
    },
    embed: (model, texts, attempt) => client.embed(model, texts, attempt),
  };
};
