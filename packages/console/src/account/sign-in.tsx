import { useLocalStorage } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { API, request } from '../api/http.ts';
import { beginSession, sessionExpired } from '../api/session.ts';
import type { Values } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Doorway } from './doorway.tsx';
import { IdentityProviders } from './identity-providers.tsx';

export function SignIn({ onSignedIn }: { onSignedIn(): void }): ReactNode {
  const [tenants, setTenants] = useLocalStorage({
    key: 'bpms.tenants',
    defaultValue: ['default'],
    getInitialValueInEffect: false,
  });
  async function signIn(body: Values): Promise<void> {
    const tenant = String(body.tenant).trim().toLowerCase();
    beginSession((await request<{ token: string }>(`${API}/auth/sessions`, { body: { ...body, tenant } })).token);
    setTenants([...new Set([tenant, ...tenants])]);
    onSignedIn();
  }
  const about = sessionExpired() ? 'Your session has ended. Sign in to go on.' : 'Use the account of your tenant.';
  return (
    <Doorway title="Sign in" about={about}>
      <Form
        fields={[
          { name: 'email', label: 'Email', required: true, autoComplete: 'username' },
          { name: 'password', label: 'Password', kind: 'password', required: true, autoComplete: 'current-password' },
          { name: 'tenant', label: 'Tenant', kind: 'suggest', options: tenants, required: true },
        ]}
        initial={{ tenant: new URLSearchParams(location.search).get('tenant') ?? tenants[0] }}
        submitLabel="Sign in"
        onSubmit={signIn}
        fullWidth
      />
      <IdentityProviders onSignedIn={onSignedIn} />
    </Doorway>
  );
}
