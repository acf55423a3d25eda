import type { Configuration, ServerMetadata } from 'openid-client';
import { verifyAccessToken } from './access-tokens.ts';
import type { Issuer } from './issuers.ts';

/** What binds a provider's response to the browser that asked for it. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
}

export type SignInIssuer = Issuer & { 'client-id': string };

async function configure(issuer: SignInIssuer): Promise<Configuration> {
  const client = await import('openid-client');
  const metadata = (await issuer.discovery.current()).metadata as ServerMetadata;
  const { clientSecret } = issuer;
  const takesBasic = metadata.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
  const authentication = clientSecret && takesBasic ? client.ClientSecretBasic(clientSecret) : undefined;
  const configuration = new client.Configuration(metadata, issuer['client-id'], clientSecret, authentication);
  configuration[client.customFetch] = (url, options) => issuer.fetch(url, options as RequestInit);
  if (issuer['allow-private']) client.allowInsecureRequests(configuration);
  client.enableNonRepudiationChecks(configuration);
  return configuration;
}

/** Where to send the browser, and what to keep until it is back. */
export async function beginSignIn(issuer: SignInIssuer, redirectUri: string): Promise<Challenge & { url: string }> {
  const client = await import('openid-client');
  const [state, nonce, verifier] = [client.randomState(), client.randomNonce(), client.randomPKCECodeVerifier()];
  const url = client.buildAuthorizationUrl(await configure(issuer), {
    redirect_uri: redirectUri,
    scope: issuer.scopes,
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
  });
  return { state, nonce, verifier, url: url.href };
}

/** Redeems the code in the URL that the provider sent the browser to, and gives the person's claims. */
export async function finishSignIn(
  issuer: SignInIssuer,
  callback: URL,
  { state, nonce, verifier }: Challenge,
): Promise<Record<string, unknown>> {
  const client = await import('openid-client');
  const configuration = await configure(issuer);
  const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
  const tokens = await client.authorizationCodeGrant(configuration, callback, checks);
  const identity = tokens.claims();
  // Providers differ in where they put the groups and the name.
  const [access, userInfo] = await Promise.all([
    verifyAccessToken([issuer], tokens.access_token).catch(() => undefined),
    configuration.serverMetadata().userinfo_endpoint
      ? client.fetchUserInfo(configuration, tokens.access_token, identity?.sub ?? '').catch((error: unknown) => {
          // An access token that is meant for an API is refused there.
          if (!(error instanceof client.WWWAuthenticateChallengeError)) throw error;
        })
      : undefined,
  ]);
  return { ...access?.claims, ...(userInfo as object | undefined), ...identity };
}
