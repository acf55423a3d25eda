import type { Caller, Feature, JsonSchema, Surface, TenantSettings } from '@bpms/kernel';

export const REASONING_EFFORTS = ['none', 'low', 'medium', 'high'] as const;
export type ReasoningEffort = (typeof REASONING_EFFORTS)[number];

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonSchema;
}

export interface ToolRequest {
  /** Pairs the call with its result, and is unique within the step. Never use it as a command id. */
  id: string;
  name: string;
  /** Undefined when the model's arguments are not a whole JSON object. Such a call must not run. */
  input: Record<string, unknown> | undefined;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  toolCalls?: readonly ToolRequest[];
  /** Plain JSON that the provider wants back within a tool loop, such as signed reasoning. Another model ignores it. */
  providerState?: unknown;
}

export type ChatMessage =
  | { role: 'user'; text: string }
  | AssistantMessage
  | { role: 'tool'; callId: string; name: string; text: string; isError: boolean };

export interface ModelRequest {
  system: string;
  /** Oldest first. Old turns that do not fit the model's window are left out. */
  messages: readonly ChatMessage[];
  /** Pass the same array again where you can: what is derived from it is cached. */
  tools: readonly ToolSpec[];
  reasoningEffort?: ReasoningEffort;
  signal: AbortSignal;
  /** Called with the text of each network read. */
  onText(text: string): void;
  /** Awaited, with an estimate, before a step rejects that the provider had begun: it charges for that too. */
  onCutOff?(usage: Usage): Promise<void>;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface ModelStep {
  message: AssistantMessage;
  /** An estimate if the provider gave none. */
  usage: Usage;
}

/** The one shape of all four providers. */
export interface ChatModel {
  provider: string;
  name: string;
  /** In tokens, as configured. */
  contextWindow: number;
  /** Rejects with a problem if the provider fails or its stream ends early, or with the signal's reason. */
  step(request: ModelRequest): Promise<ModelStep>;
}

export interface Embedder {
  /** Names the provider and the model: vectors compare only under the same id. */
  id: string;
  /** Counts against its caller's token budgets, and rejects once one is spent. */
  embed(texts: readonly string[], signal: AbortSignal, surface: Surface): Promise<Float32Array[]>;
}

/** A caller is one. */
export interface ModelUser {
  tenant: string;
  settings: TenantSettings;
}

export interface Models {
  feature: Feature;
  /** Whether the installation has a model of its own. */
  configured: boolean;
  /**
   * The tenant's model, after the address check, with nothing sent yet. Rejects with `agent.not-configured`.
   * `model` must be one of `enabled`. `apiKey` replaces the key, for the same provider.
   */
  chat(user: ModelUser, options?: { model?: string; apiKey?: string }): Promise<ChatModel>;
  /** The id of the tenant's provider and the model names it may use, the default first. Rejects like `chat`. */
  enabled(user: ModelUser): Promise<{ provider: string; models: string[] }>;
  /** Undefined if the tenant has no embedding model. Never the installation's for a tenant with its own choice. */
  embedder(caller: Caller): Promise<Embedder | undefined>;
}
