import { createEgress, type Egress } from '@bpms/egress';
import { coreProblem, type Core } from '@bpms/kernel';
import type { Models } from './chat-model.ts';
import { createClients } from './clients.ts';
import { choiceOf, createSelector } from './selector.ts';

export function createModels(core: Core, egress: Egress = createEgress()): Models {
  const selector = createSelector(core.settings, core.vault, egress);
  const clients = createClients(core.settings, egress);

  return {
    feature: {},
    configured: selector.installation !== undefined,

    async chat(user, { model, apiKey } = {}) {
      const selection = await selector.select(user);
      const { models } = selection;
      if (model !== undefined && !models.includes(model))
        throw coreProblem('core.validation-failed', `model: Expected one of ${models.join(', ')}.`);
      return clients.chat(user.tenant, apiKey ? { ...selection, apiKey } : selection, model ?? models[0]);
    },

    async enabled(user) {
      const { endpoint, models } = await selector.select(user);
      return { provider: endpoint.id, models: [...models] };
    },

    async embedder(user) {
      const model = (choiceOf(user) ?? selector.installation)?.embeddingModel;
      return model === undefined ? undefined : clients.embedder(user.tenant, await selector.select(user), model);
    },
  };
}
