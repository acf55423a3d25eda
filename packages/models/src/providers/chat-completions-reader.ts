import type { ModelStep, Usage } from '../chat-model.ts';
import { endedEarly, withheld } from '../failures.ts';
import { assistantMessage, toolRequests, wholeObject } from '../tool-calls.ts';
import { AnswerReader } from './answer-reader.ts';

/** Looser than the SDK's types, as compatible servers are. */
interface CallDelta {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | object | null };
  extra_content?: unknown;
}

interface Delta {
  content?: string | { type: string; text?: string }[] | null;
  refusal?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: unknown[] | null;
  tool_calls?: CallDelta[] | null;
}

interface Chunk {
  choices?: { delta?: Delta; finish_reason?: string | null }[] | null;
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
}

interface Call {
  index: number | undefined;
  id: string | undefined;
  name: string;
  arguments: string;
  extra?: unknown;
}

/** Reasoning that a server wants back, under the names that it used. */
export interface EchoedState {
  fields: { reasoning_content?: string; reasoning?: string; reasoning_details?: unknown[] };
  /** By call. Gemini's compatible API keeps its signature here. */
  extras: unknown[];
}

/** Folds a Chat Completions stream into a step, whichever way the server numbers, splits and ends its tool calls. */
export class CompletionReader extends AnswerReader<Chunk> {
  readonly #calls: Call[] = [];
  readonly #fields: EchoedState['fields'] = {};
  #usage: Usage = { inputTokens: 0, outputTokens: 0 };
  #finish: string | undefined;

  protected toStep(text: string): ModelStep {
    if (!this.done && !this.#finish) throw endedEarly();
    if (this.#finish === 'content_filter') throw withheld();
    if (this.#finish === 'error' || this.#finish === 'abort') throw endedEarly();
    const extras = this.#calls.map(({ extra }) => extra ?? null);
    const echoed = Object.keys(this.#fields).length > 0 || extras.some(Boolean);
    const state: EchoedState | undefined = echoed ? { fields: this.#fields, extras } : undefined;
    const calls = toolRequests(this.#calls, this.#finish === 'length');
    return { message: assistantMessage(text, calls, state), usage: this.#usage };
  }

  protected onEvent({ choices, usage }: Chunk): void {
    if (usage) this.#usage = { inputTokens: usage.prompt_tokens ?? 0, outputTokens: usage.completion_tokens ?? 0 };
    const choice = choices?.[0];
    if (choice?.finish_reason) this.#finish = choice.finish_reason;
    if (choice?.delta) this.#onDelta(choice.delta);
  }

  #onDelta(delta: Delta): void {
    const content = delta.content || delta.refusal;
    if (typeof content === 'string') this.write(content);
    else if (content) for (const part of content) if (part.type === 'text') this.write(part.text ?? '');
    const fields = this.#fields;
    if (delta.reasoning_content) fields.reasoning_content = (fields.reasoning_content ?? '') + delta.reasoning_content;
    if (delta.reasoning) fields.reasoning = (fields.reasoning ?? '') + delta.reasoning;
    if (delta.reasoning_details?.length) (fields.reasoning_details ??= []).push(...delta.reasoning_details);
    if (delta.tool_calls) for (const call of delta.tool_calls) this.#onCall(call);
  }

  #onCall(delta: CallDelta): void {
    const [index, id, name] = [delta.index ?? undefined, delta.id || undefined, delta.function?.name ?? ''];
    const given = delta.function?.arguments ?? '';
    const part = typeof given === 'string' ? given : JSON.stringify(given);
    const sameIndex = this.#calls.filter((call) => index === undefined || call.index === index);
    let call = sameIndex.findLast((known) => id && known.id === id) ?? sameIndex.at(-1);

    if (call?.name && name) {
      const whole = call.arguments.trimEnd().endsWith('}') && wholeObject(call.arguments) !== undefined;
      // A server may end by sending the whole call once more.
      if (whole && id && id === call.id && part === call.arguments) return;
      // Where every call has the same index, a new one shows by its id, or by a name after whole arguments.
      if ((id && call.id && id !== call.id) || (whole && (name !== call.name || part.trim()))) call = undefined;
    }
    if (!call) this.#calls.push((call = { index, id, name: '', arguments: '' }));
    call.id ??= id;
    if (name !== call.name) call.name += name;
    call.arguments += part;
    call.extra ??= delta.extra_content;
  }
}
