import { createEgress, type Egress } from '@bpms/egress';
import { coreProblem, type Core } from '@bpms/kernel';
import type { Models, ModelUser } from './chat-model.ts';
import { createClients } from './clients.ts';
import { EMBEDDING_BATCH } from './embedder.ts';
import { answerProbes } from './remote-probe.ts';
import { choiceOf, createSelector } from './selector.ts';
import { providerTools } from './tools.ts';
import { recordUsage } from './usage.ts';

export function createModels(core: Core, egress: Egress = createEgress()): Models {
  const selector = createSelector(core.settings, core.vault, egress);
  const clients = createClients(core.settings, egress);
  const select = (user: ModelUser) => selector.select(user.tenant, choiceOf(user));

  return {
    feature: {
      tools: providerTools(core, selector),
      start: { 'agent-runner': () => answerProbes(core.exchange, selector, clients) },
    },
    configured: selector.installation !== undefined,

    async chat(user, { model, apiKey } = {}) {
      const selection = await select(user);
      const { models } = selection;
      if (model !== undefined && !models.includes(model))
        throw coreProblem('core.validation-failed', `model: Expected one of ${models.join(', ')}.`);
      return clients.chat(user.tenant, apiKey ? { ...selection, apiKey } : selection, model ?? models[0]);
    },

    async enabled(user) {
      const { endpoint, models } = await select(user);
      return { provider: endpoint.id, models: [...models] };
    },

    async embedder(caller) {
      const model = (choiceOf(caller) ?? selector.installation)?.embeddingModel;
      if (model === undefined) return undefined;
      const { tenant, credential } = caller;
      const selection = await select(caller);
      const embedBatch = clients.embedder(tenant, selection, model);
      return {
        id: `${selection.endpoint.id}/${model}`,
        async embed(texts, signal, surface) {
          const all: Float32Array[] = [];
          for (let from = 0; from < texts.length; from += EMBEDDING_BATCH) {
            await core.admit(caller, 'embedding');
            const { vectors, usage } = await embedBatch(texts.slice(from, from + EMBEDDING_BATCH), signal);
            await recordUsage(core.audit, { tenant, surface, credential, cause: { model } }, 'embedding', usage);
            all.push(...vectors);
          }
          return all;
        },
      };
    },
  };
}
