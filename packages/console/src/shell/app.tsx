import { Button } from '@mantine/core';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Doorway } from '../account/doorway.tsx';
import { PasswordForm } from '../account/password-form.tsx';
import { SignIn } from '../account/sign-in.tsx';
import { signOut } from '../account/sign-out.ts';
import { AccessContext, type Account, type OfferedTool } from '../api/access.ts';
import { useData, type Page } from '../api/data.ts';
import { API } from '../api/http.ts';
import { sessionToken } from '../api/session.ts';
import { Loaded, Loading } from '../ui/states.tsx';
import { Boundary } from './boundary.tsx';

const Shell = lazy(() => import('./shell.tsx'));

function Console({ account }: { account: Account }): ReactNode {
  return (
    <Loaded query={useData<Page<OfferedTool>>(`${API}/tools`)}>
      {({ items: tools }) => (
        <AccessContext value={{ account, tools, can: (tool) => tools.some(({ name }) => name === tool) }}>
          <Suspense fallback={<Loading />}>
            <Shell />
          </Suspense>
        </AccessContext>
      )}
    </Loaded>
  );
}

function SignedIn(): ReactNode {
  return (
    <Loaded query={useData<Account>('account_get')}>
      {(account) =>
        account.mustChangePassword ? (
          <Doorway title="Choose a password" about="The one that you were given works only for this.">
            <PasswordForm />
            <Button variant="subtle" onClick={() => void signOut()}>
              Sign out
            </Button>
          </Doorway>
        ) : (
          <Console account={account} />
        )
      }
    </Loaded>
  );
}

/** Signing in leaves the address as it is, so a link leads to its page afterwards. */
export function App(): ReactNode {
  const [signedIn, setSignedIn] = useState(sessionToken() !== null);
  return <Boundary>{signedIn ? <SignedIn /> : <SignIn onSignedIn={() => setSignedIn(true)} />}</Boundary>;
}
