import { useState, type ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { Action, WorkButton } from '../ui/action.tsx';
import { Columns, Page, Section } from '../ui/page.tsx';
import { Empty, Failure, Loaded } from '../ui/states.tsx';
import { Facts } from '../ui/values.tsx';
import { ProviderForm, testProvider, TrialResult, type ProviderChoice } from './provider-form.tsx';

function InUse({ source, provider, model, models, embeddingModel, problem }: ProviderChoice): ReactNode {
  const [trial, setTrial] = useState<ReactNode>();
  if (source === 'none') return <Empty title="No model yet" hint="The agent, the studio and runs need one." />;
  const about = "Deletes the stored key. Prompts then go to the installation's model, if there is one.";
  return (
    <Section
      title="In use"
      actions={
        <>
          <WorkButton label="Test" run={async () => setTrial(<TrialResult {...await testProvider()} />)} />
          {source === 'tenant' && <Action tool="provider_clear" label="Remove" about={about} danger />}
        </>
      }
    >
      <Facts
        of={{
          'Chosen by': source === 'tenant' ? 'This tenant' : 'The installation',
          Provider: provider,
          Model: model,
          'Other models': models.filter((name) => name !== model).join(', '),
          Embeddings: embeddingModel,
        }}
      />
      {problem && <Failure error={problem} />}
      {trial}
    </Section>
  );
}

export default function ProviderPage(): ReactNode {
  return (
    <Page title="Model" about="Your tenant's prompts and data go to this provider and to no other.">
      <Loaded query={useData<ProviderChoice>('provider_get')}>
        {(current) => (
          <Columns>
            <InUse key={`${current.provider} ${current.model}`} {...current} />
            <Section title="Choose a model">
              <ProviderForm current={current} />
            </Section>
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
