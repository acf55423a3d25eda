import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { Page, Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { ControlsForm, OperatorControls, type ControlLayers } from './controls.tsx';
import { TimeZone } from './time-zone.tsx';

function Controls(): ReactNode {
  return (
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
  );
}

export default function ControlsPage(): ReactNode {
  const { can } = useAccess();
  return (
    <Page title="Budgets and controls" about="What the agents of your tenant may spend and do." width={720}>
      {can('controls_get') && <Controls />}
      {can('calendar_set') && <TimeZone />}
    </Page>
  );
}
