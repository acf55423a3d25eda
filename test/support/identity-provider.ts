import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import type { Json } from './client.ts';

export const AUDIENCE = 'bpms';
export const CONSOLE_CLIENT = { id: 'console', secret: 'the secret of the console' };
const EDITOR_CALLBACK = 'http://127.0.0.1/editor';

/** Follows redirects with cookies, as a browser does, until `isThere` likes the next URL. */
export function browser() {
  const cookies = new Map<string, string>();
  const visited: string[] = [];
  const cookie = () => [...cookies.values()].join('; ');

  async function visit(url: string, isThere: (url: URL) => boolean): Promise<URL> {
    visited.push(url);
    if (isThere(new URL(url))) return new URL(url);
    const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookie() } });
    for (const header of response.headers.getSetCookie()) cookies.set(header.split('=')[0], header.split(';')[0]);
    const location = response.headers.get('location');
    if (!location) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
    return visit(new URL(location, url).href, isThere);
  }
  return { visit, cookie, visited };
}

/** A real oidc-provider on loopback. Only its login page is replaced: it signs in whoever `person` is. */
export async function startIdentityProvider() {
  let provider: Json;
  let handle: Json;
  let consoleCallback = 'http://127.0.0.1/console';
  let lifetime = 600;
  let keys: Json[] = [];

  const server = createServer(async (req, res) => {
    if (!req.url!.startsWith('/interaction/')) return handle(req, res);
    if (!idp.person) return provider.interactionFinished(req, res, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(req, res);
    const grant = new provider.Grant({ accountId: idp.person.sub, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    if (params.resource) grant.addResourceScope(params.resource, 'api');
    const result = { login: { accountId: idp.person.sub }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(req, res, result);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function configure() {
    provider = new Provider(issuer, {
      jwks: { keys },
      cookies: { keys: ['cookie key'] },
      clients: [
        { client_id: 'editor', token_endpoint_auth_method: 'none', redirect_uris: [EDITOR_CALLBACK] },
        { client_id: CONSOLE_CLIENT.id, client_secret: CONSOLE_CLIENT.secret, redirect_uris: [consoleCallback] },
      ],
      pkce: { required: () => true },
      claims: { email: ['email'], profile: ['name', 'groups'] },
      findAccount: (_context, accountId) => ({ accountId, claims: () => idp.person }),
      extraTokenClaims: () => ({ ...idp.person }),
      ttl: { AccessToken: () => lifetime, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      features: {
        devInteractions: { enabled: false },
        resourceIndicators: {
          getResourceServerInfo: (_context, resource) => ({
            scope: 'api',
            audience: resource.replace('urn:', ''),
            accessTokenFormat: 'jwt',
          }),
        },
      },
    });
    handle = provider.callback();
  }

  const idp = {
    issuer,
    /** The claims of whoever signs in next. With none, the sign-in is denied. */
    person: undefined as Json,

    /** An access token, got as the editor's client gets one. */
    async tokenFor(person: Json, { audience = AUDIENCE, seconds = 600 } = {}): Promise<string> {
      [idp.person, lifetime] = [person, seconds];
      const verifier = randomUUID() + randomUUID();
      const client = { client_id: 'editor', redirect_uri: EDITOR_CALLBACK, resource: `urn:${audience}` };
      const challenge = createHash('sha256').update(verifier).digest('base64url');
      const query = { response_type: 'code', scope: 'openid api', code_challenge_method: 'S256' };
      const back = await browser().visit(
        `${issuer}/auth?${new URLSearchParams({ ...client, ...query, code_challenge: challenge })}`,
        ({ origin }) => origin !== issuer,
      );
      const grant = { grant_type: 'authorization_code', code: back.searchParams.get('code')!, code_verifier: verifier };
      const body = new URLSearchParams({ ...client, ...grant });
      const answer: Json = await (await fetch(`${issuer}/token`, { method: 'POST', body })).json();
      lifetime = 600;
      return answer.access_token;
    },

    /** Signs with a new key from now on, and withdraws the old one. */
    async rotateKey() {
      const { privateKey } = await generateKeyPair('RS256', { extractable: true });
      keys = [{ ...(await exportJWK(privateKey)), kid: randomUUID() }];
      configure();
    },

    registerConsole(url: string) {
      consoleCallback = `${url}/api/v1/auth/oidc/callback`;
      configure();
    },

    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
  await idp.rotateKey();
  return idp;
}
export type IdentityProvider = Awaited<ReturnType<typeof startIdentityProvider>>;
