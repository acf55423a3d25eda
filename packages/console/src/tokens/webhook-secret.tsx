import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';
import { Section } from '../ui/page.tsx';
import { Snippet } from '../ui/values.tsx';

export function WebhookSecret(): ReactNode {
  const reveal = ({ secret }: { secret: string }): ReactNode => <Snippet label="the secret" value={secret} />;
  const actions = (
    <>
      <Action tool="webhook_secret_get" label="Show secret" about="The audit log records this." reveal={reveal} />
      <Action
        tool="webhook_secret_rotate"
        label="Replace secret"
        fields={[
          { name: 'overlapHours', label: 'Hours for which the old one signs too', kind: 'number', placeholder: '24' },
        ]}
        reveal={reveal}
        danger
      />
    </>
  );
  return (
    <Section
      title="Webhook secret"
      about="With it, a receiver checks that a run's webhook came from here."
      actions={actions}
    />
  );
}
