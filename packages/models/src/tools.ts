import { auditable, coreProblem, defineTool, secret, toProblem, type Caller, type Core, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { modelName, providerId, providerKey, windowSize } from './catalog.ts';
import { modelList } from './installation-model.ts';
import { PROVIDER_TYPES } from './provider.ts';
import { askForProbe } from './remote-probe.ts';
import { CHOICE_SETTING, choiceOf, keyContext, type Choice, type Selector } from './selector.ts';

const common = { toolset: 'provider', authorities: ['provider.manage'], sessionOnly: true };

const choiceInput = z.strictObject({
  provider: auditable(providerId).describe('The id of an entry of the catalog.'),
  model: auditable(modelName).describe('The model that answers by default.'),
  apiKey: secret(z.string().trim().pipe(providerKey))
    .optional()
    .describe('Left out, the stored key for this entry is kept. Only Ollama needs none.'),
  models: z.array(auditable(modelName)).max(20).optional().describe('Other models that a run may ask for.'),
  embeddingModel: auditable(modelName).optional().describe('For the knowledge index.'),
  contextWindow: windowSize.optional().describe("In tokens. By default the entry's."),
});

const problemOutput = z.object({ code: z.string(), detail: z.string() }).nullable();

const statusOutput = z.object({
  source: z.enum(['tenant', 'installation', 'none']),
  provider: z.string().nullable(),
  model: z.string().nullable(),
  models: z.array(z.string()),
  embeddingModel: z.string().nullable(),
  contextWindow: z.int().nullable(),
  hasKey: z.boolean().describe('Whether the tenant has stored a key of its own.'),
  problem: problemOutput.describe('Why no model can be used now.'),
});

export function providerTools({ access, vault, exchange }: Core, selector: Selector): Tool[] {
  async function statusOf(tenant: string, choice: Choice | undefined): Promise<z.infer<typeof statusOutput>> {
    const { installation } = selector;
    const models = choice ? modelList(choice.model, choice.models) : (installation?.models ?? []);
    return {
      source: choice ? 'tenant' : installation ? 'installation' : 'none',
      provider: choice?.provider ?? installation?.endpoint.id ?? null,
      model: models[0] ?? null,
      models,
      embeddingModel: (choice ?? installation)?.embeddingModel ?? null,
      contextWindow: (choice ?? installation?.endpoint)?.contextWindow ?? null,
      hasKey: choice?.sealedKey !== undefined,
      problem: await selector.select(tenant, choice).then(
        () => null,
        (error: unknown) => toProblem(error).toJSON(),
      ),
    };
  }

  /** Refuses a choice that could not serve a turn, as storing it would stop the tenant's agent. */
  async function toChoice({ apiKey, ...given }: z.infer<typeof choiceInput>, caller: Caller): Promise<Choice> {
    const invalid = (detail: string): Error => coreProblem('core.validation-failed', detail);
    const { type } = await selector.entry(given.provider).catch((error: unknown) => {
      throw invalid(`provider: ${toProblem(error).message}`);
    });
    if (given.embeddingModel && type === 'anthropic') throw invalid('embeddingModel: Anthropic has no such models.');
    if (apiKey) return { ...given, sealedKey: await vault.seal(keyContext(caller.tenant, given.provider), apiKey) };
    const stored = choiceOf(caller);
    const choice = stored?.provider === given.provider ? { ...given, sealedKey: stored.sealedKey } : given;
    await selector.select(caller.tenant, choice).catch((error: unknown) => {
      throw invalid(`apiKey: ${toProblem(error).message}`);
    });
    return choice;
  }

  return [
    defineTool({
      ...common,
      name: 'provider_list',
      description: 'Lists the entries of the provider catalog that a tenant may choose now.',
      behavior: 'read-only',
      route: { method: 'get', path: '/agent/providers' },
      input: z.strictObject({}),
      output: z.object({
        items: z.array(z.object({ id: z.string(), type: z.enum(PROVIDER_TYPES), needsKey: z.boolean() })),
        nextCursor: z.null(),
      }),
      run: async () => ({
        items: (await selector.offered()).map(({ id, type }) => ({ id, type, needsKey: type !== 'ollama' })),
        nextCursor: null,
      }),
    }),
    defineTool({
      ...common,
      name: 'provider_get',
      description: "Tells which provider and model the tenant's prompts go to. It never returns a key.",
      behavior: 'read-only',
      route: { method: 'get', path: '/agent/provider' },
      input: z.strictObject({}),
      output: statusOutput,
      run: (_, { caller }) => statusOf(caller.tenant, choiceOf(caller)),
    }),
    defineTool({
      ...common,
      name: 'provider_set',
      description: "Sends the tenant's prompts to an entry of the catalog, with the tenant's own key.",
      behavior: 'mutating',
      route: { method: 'put', path: '/agent/provider' },
      input: choiceInput,
      output: statusOutput,
      async run(input, { caller, origin }) {
        const choice = await toChoice(input, caller);
        await access.changeSetting<Choice>(origin, CHOICE_SETTING, () => choice);
        return statusOf(caller.tenant, choice);
      },
    }),
    defineTool({
      ...common,
      name: 'provider_test',
      description: "Sends a tiny fixed request to each of the tenant's models, or to those of a choice not yet set.",
      behavior: 'read-only',
      route: { method: 'post', path: '/agent/provider/tests' },
      input: z.strictObject({ choice: choiceInput.optional().describe('Tested, and not stored.') }),
      output: z.object({
        ok: z.boolean(),
        items: z.array(
          z.object({
            kind: z.enum(['chat', 'embedding']),
            model: z.string(),
            milliseconds: z.int(),
            problem: problemOutput,
          }),
        ),
      }),
      async run({ choice }, { caller }) {
        const tested = choice ? await toChoice(choice, caller) : choiceOf(caller);
        const results = await askForProbe(exchange, { tenant: caller.tenant, choice: tested });
        const items = results.map((result) => ({ ...result, problem: result.problem ?? null }));
        return { ok: items.every(({ problem }) => !problem), items };
      },
    }),
    defineTool({
      ...common,
      name: 'provider_clear',
      description: "Removes the tenant's choice and key. Its prompts then go to the installation's model.",
      behavior: 'mutating',
      route: { method: 'delete', path: '/agent/provider' },
      input: z.strictObject({}),
      output: statusOutput,
      async run(_, { caller, origin }) {
        await access.changeSetting(origin, CHOICE_SETTING, () => undefined);
        return statusOf(caller.tenant, undefined);
      },
    }),
  ];
}
