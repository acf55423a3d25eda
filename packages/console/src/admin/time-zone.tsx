import type { ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { Action } from '../ui/action.tsx';
import { Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

export function TimeZone(): ReactNode {
  const options = Intl.supportedValuesOf('timeZone');
  return (
    <Loaded query={useData<{ timeZone: string }>('calendar_get')}>
      {({ timeZone }) => (
        <Section
          title="Time zone"
          about={`Filings and tasks become overdue at midnight in ${timeZone}.`}
          actions={
            <Action
              tool="calendar_set"
              label="Change"
              title="Change the time zone"
              fields={[{ name: 'timeZone', label: 'Time zone', kind: 'suggest', options, required: true }]}
            />
          }
        />
      )}
    </Loaded>
  );
}
