import type { ModelRequest, ModelStep } from './chat-model.ts';
import type { Attempt } from './attempt.ts';

export const PROVIDER_TYPES = ['anthropic', 'openai', 'gemini', 'ollama'] as const;
export type ProviderType = (typeof PROVIDER_TYPES)[number];
export type Protocol = Exclude<ProviderType, 'openai'> | 'chat-completions' | 'responses';

/** A provider's server, as the operator named it. */
export interface Endpoint {
  id: string;
  type: ProviderType;
  protocol: Protocol;
  baseUrl: string;
  allowPrivate: boolean;
  /** In tokens. */
  contextWindow: number;
}

/** Sent where a server needs no key: an SDK that is given none looks for the host's own credentials. */
export const NO_KEY = 'none';

export interface ProviderRequest extends Omit<ModelRequest, 'signal' | 'onCutOff'> {
  model: string;
  contextWindow: number;
  /** The part of the window that is kept free for the answer. */
  outputTokens: number;
}

export interface Embedded {
  vectors: number[][];
  tokens?: number;
}

/** One wire protocol. It reaches the network through the attempt alone; fitting, retries and errors lie above it. */
export interface Provider {
  step(request: ProviderRequest, attempt: Attempt): Promise<ModelStep>;
  embed?(model: string, texts: string[], attempt: Attempt): Promise<Embedded>;
}

export type Connect = (baseUrl: string, apiKey: string) => Provider;
