import { GoogleGenAI, ThinkingLevel } from '@google/genai';
import type { Content, GenerateContentResponse, Part, ThinkingConfig, Tool } from '@google/genai';
import type { AssistantMessage, ChatMessage, ModelStep, ReasoningEffort, ToolSpec } from '../chat-model.ts';
import type { Attempt } from '../attempt.ts';
import { endedEarly, modelProblem, withheld } from '../failures.ts';
import type { Connect } from '../provider.ts';
import { assistantMessage, toolRequests } from '../tool-calls.ts';
import { AnswerReader } from './answer-reader.ts';
import { streamedStep } from './streamed-step.ts';

/** Google's stand-in for the signature of a call that another model made. */
const UNSIGNED = 'skip_thought_signature_validator';

function partsOf({ text, toolCalls = [], providerState }: AssistantMessage): Part[] {
  if (providerState) return providerState as Part[];
  const calls = toolCalls.map(({ name, input: args = {} }) => ({
    functionCall: { name, args },
    thoughtSignature: UNSIGNED,
  }));
  return text ? [{ text }, ...calls] : calls;
}

/** The results of parallel calls must arrive in one turn, and name an id only where the model gave one. */
function toContents(messages: readonly ChatMessage[]): Content[] {
  const contents: { role: string; parts: Part[] }[] = [];
  let calls: Part[] = [];
  let previous: ChatMessage | undefined;
  for (const message of messages) {
    if (message.role === 'user') contents.push({ role: 'user', parts: [{ text: message.text }] });
    else if (message.role === 'assistant') {
      calls = partsOf(message);
      if (calls.length > 0) contents.push({ role: 'model', parts: calls });
    } else {
      const { callId, name, text, isError } = message;
      const id = calls.some(({ functionCall }) => functionCall?.id === callId) ? callId : undefined;
      if (previous?.role !== 'tool') contents.push({ role: 'user', parts: [] });
      contents
        .at(-1)
        ?.parts.push({ functionResponse: { id, name, response: { [isError ? 'error' : 'output']: text } } });
    }
    previous = message;
  }
  return contents;
}

// The older `parameters` field refuses parts of JSON Schema, such as const and additionalProperties.
const toTools = (tools: readonly ToolSpec[]): Tool[] => [
  {
    functionDeclarations: tools.map(({ name, description, parameters }) => ({
      name,
      description,
      parametersJsonSchema: parameters,
    })),
  },
];

const BUDGETS = { none: 0, low: 1024, medium: 8192, high: 24_576 };
const LEAST_PRO_BUDGET = 128;
const { MINIMAL, LOW, MEDIUM, HIGH } = ThinkingLevel;

/** A Pro model cannot turn thinking off, so it gets its least. */
function thinkingOf(model: string, effort: ReasoningEffort | undefined): ThinkingConfig | undefined {
  if (!effort || /gemini-(1\.|2\.0)|gemma/.test(model)) return undefined;
  const pro = model.includes('-pro');
  if (model.includes('gemini-2.5')) return { thinkingBudget: BUDGETS[effort] || (pro ? LEAST_PRO_BUDGET : 0) };
  return { thinkingLevel: { none: pro ? LOW : MINIMAL, low: LOW, medium: MEDIUM, high: HIGH }[effort] };
}

class ContentReader extends AnswerReader<GenerateContentResponse> {
  readonly #parts: Part[] = [];
  #usage = { inputTokens: 0, outputTokens: 0 };
  #finish: string | undefined;

  protected onEvent({ candidates, usageMetadata, promptFeedback }: GenerateContentResponse): void {
    if (promptFeedback?.blockReason) throw withheld();
    this.#finish = candidates?.[0]?.finishReason ?? this.#finish;
    if (usageMetadata) {
      const { promptTokenCount = 0, candidatesTokenCount = 0, thoughtsTokenCount = 0 } = usageMetadata;
      this.#usage = { inputTokens: promptTokenCount, outputTokens: candidatesTokenCount + thoughtsTokenCount };
    }
    for (const part of candidates?.[0]?.content?.parts ?? []) {
      if (part.text !== '' || part.thoughtSignature) this.#parts.push(part);
      if (part.text && !part.thought) this.write(part.text);
    }
  }

  protected toStep(text: string): ModelStep {
    const [finish, parts] = [this.#finish, this.#parts];
    if (!finish) throw endedEarly();
    if (/MALFORMED|UNEXPECTED|TOO_MANY|MISSING|OTHER/.test(finish))
      throw modelProblem('agent.provider-failed', 'The model made a tool call or an answer that is not valid.');
    if (/SAFETY|RECITATION|LANGUAGE|BLOCKLIST|PROHIBITED|SPII/.test(finish)) throw withheld();
    const made = parts.flatMap(({ functionCall: call }) => (call ? [{ ...call, arguments: call.args }] : []));
    return { message: assistantMessage(text, toolRequests(made, finish === 'MAX_TOKENS'), parts), usage: this.#usage };
  }
}

const stepOf = streamedStep({ list: 'contents', toMessages: toContents, toTools, Reader: ContentReader });

const through = (via: Pick<Attempt, 'fetch'>) => ({ httpOptions: { fetch: via.fetch.bind(via) } });

export const connect: Connect = (url, apiKey) => {
  // The SDK adds the version itself, while people copy the URL with it.
  const [, baseUrl, apiVersion = 'v1beta'] = /^(.*?)(?:\/(v1(?:alpha|beta)?))?$/.exec(url) ?? [];
  const { models } = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl, apiVersion } });
  return {
    step: stepOf(({ model, system, reasoningEffort }, contents, via) => {
      const config = { systemInstruction: system || undefined, thinkingConfig: thinkingOf(model, reasoningEffort) };
      return models.generateContentStream({ model, contents, config: { ...config, ...through(via) } });
    }),
    async embed(model, texts, attempt) {
      const contents = texts.map((text) => ({ role: 'user', parts: [{ text }] }));
      const { embeddings = [] } = await models.embedContent({ model, contents, config: through(attempt) });
      return { vectors: embeddings.map(({ values = [] }) => values) };
    },
  };
};
