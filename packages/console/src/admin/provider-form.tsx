import { Alert, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { refresh, useData, type Page } from '../api/data.ts';
import { callTool } from '../api/http.ts';
import type { Field, Values } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { count } from '../ui/format.ts';
import { Empty, Loaded } from '../ui/states.tsx';

export interface ProviderChoice {
  source: 'tenant' | 'installation' | 'none';
  provider: string | null;
  model: string | null;
  models: string[];
  embeddingModel: string | null;
  contextWindow: number | null;
  hasKey: boolean;
  problem: { detail: string } | null;
}

interface CatalogEntry {
  id: string;
  type: string;
  needsKey: boolean;
}

interface Trial {
  ok: boolean;
  items: { kind: string; model: string; milliseconds: number; problem: { detail: string } | null }[];
}

export function TrialResult({ items }: Trial): ReactNode {
  return (
    <Stack gap="xs">
      {items.map(({ kind, model, milliseconds, problem }) => (
        <Alert key={kind + model} color={problem ? 'red' : 'green'}>
          {problem ? `${model}: ${problem.detail}` : `${model} answered in ${count(milliseconds)} ms.`}
        </Alert>
      ))}
    </Stack>
  );
}

export const testProvider = (choice?: Values): Promise<Trial> => callTool('provider_test', { choice });

function fieldsFor(catalog: CatalogEntry[], current: ProviderChoice, chosen: unknown): Field[] {
  const keepsKey = current.source === 'tenant' && current.hasKey && current.provider === chosen;
  return [
    { name: 'provider', label: 'Provider', kind: 'select', required: true, options: catalog.map(({ id }) => id) },
    {
      name: 'model',
      label: 'Model',
      required: true,
      description: 'Its name at the provider. It must be able to call tools.',
    },
    {
      name: 'apiKey',
      label: 'API key',
      kind: 'password',
      required: !keepsKey && catalog.find(({ id }) => id === chosen)?.needsKey,
      description: keepsKey ? 'Leave it empty to keep the stored key.' : 'It is stored sealed and never shown again.',
    },
    { name: 'models', label: 'Other models', kind: 'tags', description: 'Those that a background run may ask for.' },
    { name: 'embeddingModel', label: 'Embedding model', description: 'Lets knowledge search rank by meaning.' },
    { name: 'contextWindow', label: 'Context window', kind: 'number', description: 'In tokens.' },
  ];
}

/** Saves a choice only once its models have answered. */
export function ProviderForm({ current }: { current: ProviderChoice }): ReactNode {
  async function save(choice: Values): Promise<ReactNode> {
    const trial = await testProvider(choice);
    if (trial.ok) await callTool('provider_set', choice).then(() => refresh('provider_get'));
    return (
      <>
        <TrialResult {...trial} />
        <div role="status">{trial.ok ? 'Saved.' : 'Nothing was saved.'}</div>
      </>
    );
  }
  const others = current.models.filter((model) => model !== current.model);
  return (
    <Loaded query={useData<Page<CatalogEntry>>('provider_list')}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty title="No provider is available" hint="The operator lists them under bpms.agent.providers." />
        ) : (
          <Form
            fields={({ provider }) => fieldsFor(items, current, provider)}
            initial={current.source === 'tenant' ? { ...current, models: others } : {}}
            submitLabel="Test and save"
            onSubmit={save}
          />
        )
      }
    </Loaded>
  );
}
