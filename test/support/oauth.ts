import { createHash, randomBytes } from 'node:crypto';
import { client, type Json } from './client.ts';

/** Nothing connects to it: a test reads the redirect and does not follow it. */
export const CALLBACK = 'http://127.0.0.1:1/callback';
export const METADATA = { client_name: 'Desk', redirect_uris: [CALLBACK], token_endpoint_auth_method: 'none' };

export async function postForm(url: string, form: Record<string, string>): Promise<Json> {
  const response = await fetch(url, { method: 'POST', body: new URLSearchParams(form) });
  return { status: response.status, ...(await response.json()) };
}

/** Registers a client, and gives the URL that it would open and the exchange that it would make. */
export async function beginAuthorization(gateway: string, metadata: Json = {}, query: Json = {}) {
  const registered = await client(gateway).ok('POST', '/oauth/register', { ...METADATA, ...metadata });
  const own = { client_id: registered.client_id, redirect_uri: registered.redirect_uris[0] };
  const code_verifier = randomBytes(32).toString('base64url');
  const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
  const request = { response_type: 'code', state: 'a&b', code_challenge, code_challenge_method: 'S256' };
  return {
    registered,
    url: `${gateway}/oauth/authorize?${new URLSearchParams({ ...own, ...request, ...query })}`,
    exchange: (code: string, more = {}) =>
      postForm(`${gateway}/oauth/token`, { grant_type: 'authorization_code', ...own, code, code_verifier, ...more }),
  };
}
