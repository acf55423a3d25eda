import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';

export function PlaceHold({ userId }: { userId?: string }): ReactNode {
  return (
    <Action
      tool="hold_place"
      input={{ userId }}
      label="Place a hold"
      about={`Nothing of ${userId ? 'this person' : 'the tenant'} is erased until the hold is released.`}
      fields={[
        {
          name: 'reference',
          label: 'Reference',
          description: 'A case number. It is kept for good, so name no person.',
        },
      ]}
      goTo={() => '/retention'}
    />
  );
}
