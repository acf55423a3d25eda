import OpenAI from 'openai';
import type { ReasoningEffort } from '../chat-model.ts';
import type { Attempt } from '../attempt.ts';
import type { Embedded } from '../provider.ts';
import { CLIENT_OPTIONS, through } from './through-attempt.ts';

/** A client that takes nothing from the environment. */
export class OpenAiClient extends OpenAI {
  constructor(baseURL: string, apiKey: string) {
    const unset = { organization: null, project: null, adminAPIKey: null, webhookSecret: null };
    super({ ...CLIENT_OPTIONS, ...unset, baseURL, apiKey });
    // No option turns OPENAI_CUSTOM_HEADERS off, and one of those headers could replace the key.
    this._options.defaultHeaders = undefined;
  }

  async embed(model: string, input: string[], attempt: Attempt): Promise<Embedded> {
    // The SDK's default, base64, is one that compatible servers ignore.
    const { data, usage } = await this.embeddings.create({ model, input, encoding_format: 'float' }, through(attempt));
    const vectors = data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    return { vectors, tokens: usage?.prompt_tokens };
  }
}

export function effortFor(model: string, effort: ReasoningEffort | undefined): ReasoningEffort | 'minimal' | undefined {
  if (/(^|\/)(gpt-[34]|chatgpt-)/.test(model)) return undefined;
  if (effort !== 'none') return effort;
  // These cannot turn reasoning off, so they get their least.
  if (/(^|\/)gpt-5(-|$)/.test(model)) return 'minimal';
  return /(^|\/)(o\d|gpt-oss)/.test(model) ? 'low' : 'none';
}
