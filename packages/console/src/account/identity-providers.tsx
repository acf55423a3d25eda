import { Button, Divider } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useData, type Page } from '../api/data.ts';
import { API, request, withQuery } from '../api/http.ts';
import { beginSession } from '../api/session.ts';
import { Failure } from '../ui/states.tsx';

const OIDC = `${API}/auth/oidc`;

/** Sends the browser to an identity provider, and finishes the sign-in when it comes back with the response. */
export function IdentityProviders({ onSignedIn }: { onSignedIn(): void }): ReactNode {
  const issuers = useData<Page<{ id: string; name: string; url: string }>>(`${OIDC}/issuers`).data?.items ?? [];
  const finish = useMutation({
    mutationFn: (response: string) => request<{ token: string }>(`${OIDC}/sessions`, { body: { response } }),
    onSuccess({ token }) {
      beginSession(token);
      onSignedIn();
    },
  });
  useEffect(() => {
    const address = new URL(location.href);
    const response = address.searchParams.get('oidc');
    if (response === null) return;
    address.searchParams.delete('oidc');
    history.replaceState(null, '', address);
    finish.mutate(response);
  }, []);

  return (
    <>
      {issuers.length > 0 && <Divider label="or" />}
      {issuers.map(({ id, name, url }) => (
        <Button
          key={id}
          component="a"
          href={withQuery(url, { returnTo: location.pathname + location.search })}
          variant="default"
          loading={finish.isPending}
        >
          Sign in with {name}
        </Button>
      ))}
      {finish.error && <Failure error={finish.error} />}
    </>
  );
}
