import { createEgress } from '@bpms/egress';
import { DAY_MS, duration, limit, type Core, type Feature } from '@bpms/kernel';
import cors from 'cors';
import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import type { OAuthParts } from './parts.ts';

const MAX_TOKEN_LIFETIME_MS = 3650 * DAY_MS;
const AUTH_METHODS = ['none', 'client_secret_post'];

/** An OAuth 2.1 authorization server whose access tokens are ordinary MCP access tokens. */
export function createOAuth(core: Core, { identity, resource }: Pick<OAuthParts, 'identity' | 'resource'>): Feature {
  const { settings, publicUrl } = core;
  const parts: OAuthParts = {
    ...core,
    identity,
    resource,
    fetchDocument: createEgress().fetcher({ timeoutMs: 5000, maxBytes: 16_000 }),
    tokenLifetimeMs: settings.file(
      'oauth.token-lifetime',
      duration.prefault('90d').pipe(z.number().max(MAX_TOKEN_LIFETIME_MS, 'Expected at most 3650d')),
    ),
    requestsPerMinute: limit(settings, 'oauth-requests-per-minute', 300),
  };

  const protectedResource = ({ headers }: Request): object => ({
    resource: `${resource.baseUrl(headers)}/mcp`,
    resource_name: 'BPMS',
    authorization_servers: [publicUrl],
    bearer_methods_supported: ['header'],
  });
  const authorizationServer = {
    issuer: publicUrl,
    authorization_endpoint: `${publicUrl}/oauth/authorize`,
    token_endpoint: `${publicUrl}/oauth/token`,
    registration_endpoint: `${publicUrl}/oauth/register`,
    revocation_endpoint: `${publicUrl}/oauth/revoke`,
    response_types_supported: ['code'],
    grant_types_supported: ['authorization_code'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    client_id_metadata_document_supported: true,
    authorization_response_iss_parameter_supported: true,
  };
  const documents = {
    'oauth-protected-resource': protectedResource,
    'oauth-protected-resource/mcp': protectedResource,
    'oauth-authorization-server': () => authorizationServer,
  };

  return {
    mount(app) {
      for (const [name, document] of Object.entries(documents))
        app
          .options(`/.well-known/${name}`, cors())
          .get(`/.well-known/${name}`, cors(), (req, res) => res.json(document(req)));
      let router: Promise<RequestHandler> | undefined;
      app.use('/oauth', async (req, res, next) => {
        const handle = await (router ??= import('./router.ts').then(({ oauthRouter }) => oauthRouter(parts)));
        await handle(req, res, next);
      });
    },
  };
}
