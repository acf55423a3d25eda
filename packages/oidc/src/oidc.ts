import { externalAccounts, type Identity } from '@bpms/identity';
import type { Core, Credential, Feature } from '@bpms/kernel';
import { verifyAccessToken } from './access-tokens.ts';
import { openIssuers } from './issuers.ts';
import { personOf } from './person.ts';
import { signInRoutes } from './sign-in-routes.ts';

export function createOidc(core: Core, { access, profiles }: Identity): Feature {
  const issuers = openIssuers(core.settings);
  const accounts = externalAccounts(core, access, profiles);

  async function credentialOf(token: string): Promise<Credential> {
    const { issuer, claims, expiresAt } = await verifyAccessToken(issuers, token);
    const account = await accounts.admit(personOf(issuer, claims));
    // All of a person's tokens count as one credential, so that an Idempotency-Key outlasts a refresh.
    return { ...account, kind: 'oidc', id: account.userId, expiresAt };
  }

  if (issuers.length > 0) access.trustForeignTokens(credentialOf);
  return { routes: signInRoutes(core, issuers, accounts) };
}
