import { ConfigurationError, type Settings } from '@bpms/kernel';
import { z } from 'zod';
import { PROVIDER_TYPES, type Endpoint, type ProviderType } from './provider.ts';

const DEFAULTS: Record<ProviderType, { baseUrl: string; contextWindow: number }> = {
  anthropic: { baseUrl: 'https://api.anthropic.com', contextWindow: 200_000 },
  openai: { baseUrl: 'https://api.openai.com/v1', contextWindow: 128_000 },
  gemini: { baseUrl: 'https://generativelanguage.googleapis.com', contextWindow: 1_000_000 },
  ollama: { baseUrl: 'http://127.0.0.1:11434', contextWindow: 32_768 },
};
export const BUILT_IN = ['anthropic', 'openai', 'gemini'] as const;

export const providerId = z.string().regex(/^[\w.-]{1,64}$/, 'Expected up to 64 letters, digits, _, . or -');
export const modelName = z.string().regex(/^[\w.:/@+-]{1,200}$/, "Expected a model's name, with no spaces");
export const providerKey = z.string().regex(/^[!-~]{1,4096}$/, 'Expected a key of ASCII characters, with no spaces');
export const windowSize = z.int().min(1024).max(100_000_000);
export const providerType = z.string().toLowerCase().pipe(z.enum(PROVIDER_TYPES));
export const openAiApi = z.enum(['chat-completions', 'responses']);
export const baseUrl = z
  .url({ protocol: /^https?$/, error: 'Expected a URL that starts with http:// or https://' })
  .refine((url) => !/[?#]|^[^/]*\/\/[^/]*@/.test(url), 'Expected a URL with no user, password or query');

/** Without a base URL, it is the provider's official one. */
export function endpointOf(
  id: string,
  type: ProviderType,
  given: { baseUrl?: string; api?: z.infer<typeof openAiApi>; allowPrivate: boolean; contextWindow?: number },
): Endpoint {
  const url = (given.baseUrl ?? DEFAULTS[type].baseUrl).replace(/\/+$/, '');
  // Compatible servers speak Chat Completions, where OpenAI's own newer models refuse tools beside reasoning.
  const api = given.api ?? (url === DEFAULTS.openai.baseUrl ? 'responses' : 'chat-completions');
  const contextWindow = given.contextWindow ?? DEFAULTS[type].contextWindow;
  const protocol = type === 'openai' ? api : type;
  return { id, type, protocol, baseUrl: url, allowPrivate: given.allowPrivate, contextWindow };
}

const entrySchema = z.strictObject({
  type: providerType.optional(),
  'base-url': baseUrl.optional(),
  enabled: z.boolean().default(true),
  'allow-private': z.boolean().default(false),
  'context-window': windowSize.optional(),
  api: openAiApi.optional(),
});

/** The enabled entries by id. Their addresses are checked at each use, not here. */
export function readCatalog(settings: Settings): Map<string, Endpoint> {
  const listed = settings.file('agent.providers', z.record(providerId, entrySchema).default({}));
  const builtIn = Object.fromEntries(BUILT_IN.map((id) => [id, entrySchema.parse({})]));
  const catalog = new Map<string, Endpoint>();
  for (const [id, entry] of Object.entries({ ...builtIn, ...listed })) {
    if (!entry.enabled) continue;
    const own = BUILT_IN.find((name) => name === id);
    const { type = own, 'base-url': baseUrl, 'allow-private': allowPrivate, 'context-window': contextWindow } = entry;
    if (!type) throw new ConfigurationError(`bpms.agent.providers.${id}.type is missing.`);
    if (!baseUrl && type !== own) throw new ConfigurationError(`bpms.agent.providers.${id}.base-url is missing.`);
    catalog.set(id, endpointOf(id, type, { baseUrl, api: entry.api, allowPrivate, contextWindow }));
  }
  return catalog;
}
