import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { Columns, Page, Section } from '../ui/page.tsx';
import { Facts, Tags } from '../ui/values.tsx';
import { MountCredentials, OwnProviderKey } from './own-secrets.tsx';
import { PasswordForm } from './password-form.tsx';

export default function AccountPage(): ReactNode {
  const { account, can } = useAccess();
  const { name, email, tenant, roles, authorities } = account;
  return (
    <Page title="Your account">
      <Columns>
        <Section title={name}>
          <Facts
            of={{
              Email: email,
              Tenant: tenant,
              Roles: roles.map((role) => role.name).join(', '),
              Authorities: <Tags values={authorities} />,
            }}
          />
        </Section>
        <Section title="Password">
          <PasswordForm />
        </Section>
        {can('provider_key_get') && <OwnProviderKey />}
        <MountCredentials />
      </Columns>
    </Page>
  );
}
