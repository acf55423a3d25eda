import type { ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { Page, Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { ControlsForm, OperatorControls, type ControlLayers } from './controls.tsx';

export default function ControlsPage(): ReactNode {
  return (
    <Page title="Budgets and controls" about="What the agents of your tenant may spend and do." width={720}>
      <Loaded query={useData<ControlLayers>('controls_get')}>
        {({ tenant, operator }) => (
          <>
            <OperatorControls controls={operator} />
            <Section title="Your tenant's controls">
              <ControlsForm tool="controls_set" controls={tenant} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
