import { ConfigurationError, type Settings } from '@bpms/kernel';
import { z } from 'zod';
import { baseUrl, endpointOf, modelName, openAiApi, providerKey, providerType, windowSize } from './catalog.ts';
import type { Endpoint } from './provider.ts';

/** Where a tenant's prompts go: to the installation's model, or to its own choice. */
export interface Selection {
  endpoint: Endpoint;
  apiKey: string | undefined;
  /** The default first. */
  models: [string, ...string[]];
  embeddingModel: string | undefined;
}

export const HOW_TO_ADD_A_MODEL = 'Run "bpms init", or set BPMS_AGENT_PROVIDER and BPMS_AGENT_MODEL.';

export const modelList = (model: string, others: readonly string[] = []): Selection['models'] => [
  model,
  ...new Set(others.filter((other) => other !== model)),
];

const nameList = z
  .string()
  .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
  .pipe(z.array(modelName));

export function readInstallationModel(settings: Settings): Selection | undefined {
  const type = settings.env('BPMS_AGENT_PROVIDER', providerType.optional());
  const model = settings.env('BPMS_AGENT_MODEL', z.string().optional());
  const others = settings.env('BPMS_AGENT_MODELS', nameList.optional());
  const embeddingModel = settings.env('BPMS_AGENT_EMBEDDING_MODEL', z.string().optional());
  const apiKey = settings.env('BPMS_AGENT_API_KEY', providerKey.optional());
  const given = {
    baseUrl: settings.env('BPMS_AGENT_BASE_URL', baseUrl.optional()),
    api: settings.env('BPMS_AGENT_OPENAI_API', openAiApi.optional()),
    contextWindow: settings.env('BPMS_AGENT_CONTEXT_WINDOW', z.coerce.number().pipe(windowSize).optional()),
    // The operator's own setting may name a server on the operator's own network.
    allowPrivate: true,
  };
  if (!type) return undefined;
  if (!model) throw new ConfigurationError('BPMS_AGENT_MODEL is missing: BPMS_AGENT_PROVIDER needs a model name.');
  if (!apiKey && !given.baseUrl && type !== 'ollama')
    throw new ConfigurationError(`BPMS_AGENT_API_KEY is missing: ${type} needs a key.`);
  if (embeddingModel && type === 'anthropic')
    throw new ConfigurationError('BPMS_AGENT_EMBEDDING_MODEL is not valid. Anthropic has no embedding models.');
  return { endpoint: endpointOf(type, type, given), apiKey, models: modelList(model, others), embeddingModel };
}
