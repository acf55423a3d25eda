import { Button, Paper } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { Page, Section } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { ProviderForm, type ProviderChoice } from './provider-form.tsx';

/** The first run: an administrator lands here while the tenant has no model. */
export default function SetupPage(): ReactNode {
  return (
    <Page
      title="Welcome to BPMS"
      about="Connect a model to start. Filings, tasks and reports work without one."
      width={640}
    >
      <Loaded query={useData<ProviderChoice>('provider_get')}>
        {(current) =>
          current.source === 'none' ? (
            <Section title="Connect a model" about="A short test call is sent before anything is saved.">
              <ProviderForm current={current} />
            </Section>
          ) : (
            <Paper>
              <Empty icon={CircleCheck} title="Your model is ready" hint={`The agent answers with ${current.model}.`}>
                <Button component={Link} href="/chat">
                  Ask the agent
                </Button>
                <Button component={Link} href="/users" variant="default">
                  Add your colleagues
                </Button>
              </Empty>
            </Paper>
          )
        }
      </Loaded>
    </Page>
  );
}
