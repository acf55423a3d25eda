import type { Egress } from '@bpms/egress';
import { toProblem, type Settings, type Vault } from '@bpms/kernel';
import { readCatalog } from './catalog.ts';
import type { ModelUser } from './chat-model.ts';
import { modelProblem } from './failures.ts';
import { HOW_TO_ADD_A_MODEL, modelList, readInstallationModel, type Selection } from './installation-model.ts';
import type { Endpoint } from './provider.ts';

export const CHOICE_SETTING = 'provider';

/** A tenant's own provider, as its access stream holds it. */
export interface Choice {
  provider: string;
  model: string;
  models?: string[];
  embeddingModel?: string;
  contextWindow?: number;
  sealedKey?: string;
}

export const choiceOf = ({ settings }: ModelUser): Choice | undefined =>
  settings.get(CHOICE_SETTING) as Choice | undefined;

/** A key opens only for the tenant and the entry that it was given for. */
export const keyContext = (tenant: string, provider: string): string => `provider-key:${tenant}:${provider}`;

/** Decides where prompts may go. Whatever it cannot vouch for is `agent.not-configured`, with no fallback. */
export interface Selector {
  installation: Selection | undefined;
  /** The entries that pass the address check now. */
  offered(): Promise<Endpoint[]>;
  /** One entry, if it passes the address check now. */
  entry(id: string): Promise<Endpoint>;
  /** Only a tenant with no choice gets the installation's model. */
  select(tenant: string, choice: Choice | undefined): Promise<Selection>;
}

export function createSelector(settings: Settings, vault: Vault, egress: Egress): Selector {
  const installation = readInstallationModel(settings);
  const catalog = readCatalog(settings);
  const unusable = (detail: string, cause?: unknown): Error => modelProblem('agent.not-configured', detail, { cause });

  async function entry(id: string): Promise<Endpoint> {
    const endpoint = catalog.get(id);
    if (!endpoint) throw unusable(`The provider ${id} is not in the installation's catalog, or is disabled.`);
    await egress.check(endpoint.baseUrl, endpoint).catch((cause: unknown) => {
      throw unusable(`The provider ${id} fails the address check. ${toProblem(cause).message}`);
    });
    return endpoint;
  }

  async function open(tenant: string, choice: Choice): Promise<Selection> {
    const { provider, sealedKey, contextWindow, embeddingModel } = choice;
    const listed = await entry(provider);
    let apiKey: string | undefined;
    if (sealedKey)
      apiKey = await vault.open(keyContext(tenant, provider), sealedKey).catch((cause: unknown) => {
        throw unusable("The tenant's key cannot be opened: the master key is missing or changed.", cause);
      });
    if (!apiKey && listed.type !== 'ollama') throw unusable(`The tenant has no key for ${provider}.`);
    // Ollama allocates the whole window on the operator's server, so there a tenant can only narrow it.
    const widest = listed.type === 'ollama' ? listed.contextWindow : Infinity;
    const endpoint = contextWindow ? { ...listed, contextWindow: Math.min(contextWindow, widest) } : listed;
    return { endpoint, apiKey, models: modelList(choice.model, choice.models), embeddingModel };
  }

  return {
    installation,
    entry,
    async offered() {
      const checked = await Promise.allSettled([...catalog.keys()].map(entry));
      return checked.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    },
    async select(tenant, choice) {
      if (choice) return open(tenant, choice);
      if (!installation) throw unusable(`The installation has no model. ${HOW_TO_ADD_A_MODEL}`);
      return installation;
    },
  };
}
