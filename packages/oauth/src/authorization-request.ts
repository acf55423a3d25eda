import { coreProblem, parseInput } from '@bpms/kernel';
import type { OAuthRegisteredClientsStore } from '@modelcontextprotocol/sdk/server/auth/clients.js';
import { redirectUriMatches } from '@modelcontextprotocol/sdk/server/auth/handlers/authorize.js';
import { z } from 'zod';
import type { Client } from './clients.ts';
import type { Resource } from './parts.ts';

export interface AuthorizationRequest {
  client: Client;
  redirectUri: string;
  challenge: string;
  scopes: string[];
  state: string | undefined;
}

const parameters = z.object({
  client_id: z.string(),
  redirect_uri: z.string().optional(),
  response_type: z.literal('code'),
  code_challenge: z.string('PKCE is required').regex(/^[\w-]{43}$/, 'Expected a SHA-256 digest in base64url'),
  code_challenge_method: z.literal('S256'),
  scope: z.string().default(''),
  state: z.string().optional(),
  resource: z.string().optional(),
});

/**
 * Reads the query of the authorization URL, which each step of the consent repeats, so no gateway keeps anything.
 * A fault is shown and never sent to the client's address: anyone can register one, which would make an open redirect.
 */
export async function readAuthorizationRequest(
  query: unknown,
  clients: OAuthRegisteredClientsStore,
  resource: Resource,
): Promise<AuthorizationRequest> {
  const given = parseInput(parameters, query);
  const client = await clients.getClient(given.client_id);
  if (!client) throw coreProblem('core.validation-failed', 'client_id: No client has this id. Add the server again.');
  const registered = client.redirect_uris;
  const redirectUri = given.redirect_uri ?? (registered.length === 1 ? registered[0] : undefined);
  if (!redirectUri || !registered.some((uri) => redirectUriMatches(redirectUri, uri)))
    throw coreProblem('core.validation-failed', 'redirect_uri: The client has not registered this address.');
  if (given.resource && !resource.isResource(given.resource))
    throw coreProblem('core.validation-failed', "resource: Tokens are issued only for this server's MCP endpoint.");
  return { client, redirectUri, challenge: given.code_challenge, scopes: given.scope.split(' '), state: given.state };
}
