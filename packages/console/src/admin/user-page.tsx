import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useAccess, useRoleOptions } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { PlaceHold } from '../audit/place-hold.tsx';
import { TOKEN_KINDS, TokenList } from '../tokens/token-list.tsx';
import { Action } from '../ui/action.tsx';
import { NAME } from '../ui/field.tsx';
import { Page, Section } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Facts, Status, To } from '../ui/values.tsx';
import { RoleNames, type User } from './users-page.tsx';

function Actions({ user }: { user: User }): ReactNode {
  const shared = { input: { userId: user.id }, initial: user };
  return (
    <>
      <Action {...shared} tool="user_rename" label="Rename" fields={[NAME]} />
      <Action
        {...shared}
        tool="user_set_roles"
        label="Change roles"
        fields={[{ name: 'roleIds', label: 'Roles', kind: 'multi', options: useRoleOptions() }]}
      />
      <Action
        {...shared}
        tool="user_reset_password"
        label="Set password"
        about="They must change it when they sign in. Their sessions and tokens end now."
        fields={[{ name: 'password', label: 'One-time password', kind: 'password', required: true }]}
      />
      {user.disabled ? (
        <Action {...shared} tool="user_enable" label="Enable" />
      ) : (
        <Action
          {...shared}
          tool="user_disable"
          label="Disable"
          about="Their sessions, tokens, runs and operations end for good."
          danger
        />
      )}
      <PlaceHold userId={user.id} />
      <Action
        {...shared}
        tool="user_erase"
        label="Erase"
        title={`Erase ${user.name}`}
        about="Erases the account and all that the person wrote. This cannot be undone."
        danger
        goTo={() => '/retention'}
      />
    </>
  );
}

export default function UserPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const { can } = useAccess();
  return (
    <Loaded query={useData<User>('user_get', { userId: id })}>
      {(user) => (
        <Page title={user.name} parent={['Users', '/users']} actions={<Actions user={user} />}>
          <Section title="Details">
            <Facts
              of={{
                Email: user.email,
                Status: <Status value={user.disabled ? 'disabled' : 'active'} />,
                Roles: <RoleNames ids={user.roleIds} />,
                Id: user.id,
                Audit: can('audit_search') && <To href={`/audit?actor=${id}`}>What they did</To>,
              }}
            />
          </Section>
          {can('user_disable') &&
            (['mcp', 'api'] as const).map((kind) => (
              <Section key={kind} title={TOKEN_KINDS[kind]}>
                <TokenList kind={kind} userId={id} />
              </Section>
            ))}
        </Page>
      )}
    </Loaded>
  );
}
