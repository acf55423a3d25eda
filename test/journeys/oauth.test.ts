import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { UnauthorizedError as Unauthorized2025 } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client as Client2025 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as Transport2025 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Json } from '../support/client.ts';
import { PASSWORD, useInstallation, type User } from '../support/installation.ts';
import { CLIENT_INFO, MODERN, rpc, use } from '../support/mcp.ts';
import { beginAuthorization, CALLBACK, METADATA, postForm } from '../support/oauth.ts';

const bpms = useInstallation();

let admin: User;
beforeEach(async () => void (admin = await bpms.newTenant()));

/** Opens a page, or posts one of its forms as a browser does. */
async function visit(url: string | URL, form?: Record<string, string> | string[][]) {
  const response = await fetch(url, {
    method: form ? 'POST' : 'GET',
    body: form && new URLSearchParams(form),
    redirect: 'manual',
  });
  const html = await response.text();
  const location = response.headers.get('location');
  return {
    status: response.status,
    headers: response.headers,
    html,
    title: html.match(/<h1>(.*)<\/h1>/)?.[1],
    alert: html.match(/role="alert">(.*)<\/p>/)?.[1],
    session: html.match(/name="session" value="([^"]*)"/)?.[1] ?? '',
    boxes: [...html.matchAll(/name="authorities" value="([^"]*)"( checked)?/g)].map(([, name, on]) => [name, !!on]),
    sent: location ? new URL(location).searchParams : undefined,
  };
}
const signIn = (url: string | URL, { email, tenant }: Pick<User, 'email' | 'tenant'>, password = PASSWORD) =>
  visit(url, { step: 'sign-in', email, password, tenant });

async function begin(metadata?: Json, query?: Json) {
  const flow = await beginAuthorization(bpms.url, metadata, query);
  const allow = { step: 'allow', session: admin.token!, authorities: 'roles.read' };
  return { ...flow, ...flow.registered, code: async () => (await visit(flow.url, allow)).sent!.get('code')! };
}
const reaches = async (token: string) => (await rpc(`${bpms.url}/mcp`, token, 'tools/list')).status === 200;

/** What an application gives the SDK: somewhere to keep things, and a browser. */
function application() {
  const kept: Json = {};
  const slot = (read: string, save: string) => ({
    [read]: () => kept[read],
    [save]: (value) => void (kept[read] = value),
  });
  const authProvider: Json = {
    redirectUrl: CALLBACK,
    clientMetadata: { ...METADATA, grant_types: ['authorization_code', 'refresh_token'] },
    ...slot('clientInformation', 'saveClientInformation'),
    ...slot('tokens', 'saveTokens'),
    ...slot('codeVerifier', 'saveCodeVerifier'),
    ...slot('discoveryState', 'saveDiscoveryState'),
    ...slot('opened', 'redirectToAuthorization'),
  };
  return { authProvider, kept };
}

it.each([
  {
    generation: '2025',
    newClient: () => new Client2025(CLIENT_INFO),
    Transport: Transport2025,
    Unauthorized: Unauthorized2025,
    callback: (sent) => sent.get('code'),
  },
  {
    generation: '2026',
    newClient: () => new Client(CLIENT_INFO, { versionNegotiation: { mode: { pin: MODERN } } }),
    Transport: StreamableHTTPClientTransport,
    Unauthorized: UnauthorizedError,
    callback: (sent) => sent,
  },
])(
  'connects the official client of $generation from the URL alone, with a token that can be revoked',
  async ({ newClient, Transport, Unauthorized, callback }: Json) => {
    const { authProvider, kept } = application();
    const transport = () => new Transport(new URL(`${bpms.url}/mcp`), { authProvider });
    const first = transport();
    await expect(newClient().connect(first)).rejects.toBeInstanceOf(Unauthorized);

    const user = await bpms.newUser(admin, ['roles.read', 'filings.read', 'filings.write']);
    expect((await visit(kept.opened)).title).toBe('Sign in');
    const { session, boxes } = await signIn(kept.opened, user);
    expect(boxes).toEqual([
      ['filings.read', true],
      ['filings.write', false],
      ['roles.read', true],
    ]);
    const { sent } = await visit(kept.opened, [
      ['step', 'allow'],
      ['session', session],
      ['authorities', 'filings.read'],
      ['authorities', 'filings.write'],
    ]);
    await first.finishAuth(callback(sent));

    const mcp = newClient();
    await mcp.connect(transport());
    expect((await use(mcp, 'account_get')).authorities).toEqual(['core.signed-in', 'filings.read', 'filings.write']);
    const { items } = await user.ok('GET', '/api/v1/mcp-tokens');
    expect(items).toMatchObject([{ name: 'Desk (OAuth)', options: { clientMayApprove: false } }]);
    await user.ok('DELETE', `/api/v1/mcp-tokens/${items[0].id}`);
    await expect(use(mcp, 'account_get')).rejects.toBeInstanceOf(Unauthorized);
  },
);

describe('the pages', () => {
  it("keep a client's name as text, and cannot be framed or run another's script", async () => {
    const { html, headers } = await visit((await begin({ client_name: '<img src=x>"\u202e' })).url);
    expect(html).toContain('<bdi>&lt;img src=x&gt;&quot;</bdi>');
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; style-src 'sha256-[^']+'; script-src 'sha256-[^']+'; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'$/,
    );
  });

  it('audit and throttle a wrong password as REST does', async () => {
    const { url } = await begin();
    const user = await bpms.newUser(admin, []);
    expect(await signIn(url, user, 'wrong')).toMatchObject({ status: 401, title: 'Sign in', session: '' });
    expect((await admin.audit('tool=session_create')).at(-1)).toMatchObject({
      actor: user.id,
      code: 'identity.invalid-credentials',
    });
    const statuses = [];
    while (statuses.length < 30 && statuses.at(-1) !== 429) statuses.push((await signIn(url, user, 'wrong')).status);
    expect(statuses.at(-1)).toBe(429);
  });

  it('have a one-time password changed before anything is granted', async () => {
    const { url } = await begin();
    const user = await bpms.newUser(admin, ['roles.read']);
    const currentPassword = 'a password to change';
    await admin.ok('POST', `/api/v1/users/${user.id}/password`, { password: currentPassword });
    const { session } = await signIn(url, user, currentPassword);
    expect(await visit(url, { step: 'allow', session })).toMatchObject({
      title: 'Choose a new password',
      sent: undefined,
    });
    const change = { step: 'password', session, currentPassword, newPassword: PASSWORD };
    expect((await visit(url, { ...change, repeatedPassword: 'another' })).alert).toBe('The two new passwords differ.');
    expect((await visit(url, { ...change, repeatedPassword: PASSWORD })).boxes).toEqual([['roles.read', true]]);
  });

  it('tick the scopes asked for, grant nothing that the user lacks, and report a denial', async () => {
    const { url } = await begin({}, { scope: 'filings.write users.manage' });
    const session = (await bpms.newUser(admin, ['filings.read', 'filings.write'])).token!;
    expect((await visit(url, { session })).boxes).toEqual([
      ['filings.read', false],
      ['filings.write', true],
    ]);
    expect(await visit(url, { step: 'allow', session, authorities: 'users.manage' })).toMatchObject({
      status: 403,
      sent: undefined,
    });
    expect(await visit(url, { step: 'allow', session: 'bps_forged' })).toMatchObject({ status: 401, title: 'Sign in' });
    expect(Object.fromEntries((await visit(url, { step: 'deny', session })).sent!)).toEqual({
      error: 'access_denied',
      state: 'a&b',
      iss: bpms.url,
    });
  });

  it.each([
    ['redirect_uri', 'https://other.example.com/callback'],
    ['code_challenge_method', 'plain'],
    ['code_challenge', ''],
    ['client_id', 'unknown'],
    ['resource', 'https://other.example.com/mcp'],
  ])('name a bad %s and send the browser nowhere', async (name, value) => {
    const { url } = await begin({}, { [name]: value });
    expect(await visit(url)).toMatchObject({ status: 400, alert: expect.stringContaining(name), sent: undefined });
  });

  it('read no metadata document from a private address', async () => {
    let connections = 0;
    const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const client_id = `https://127.0.0.1:${(server.address() as AddressInfo).port}/client.json`;
    const { alert } = await visit((await begin({}, { client_id })).url).finally(() => server.close());
    expect([alert, connections]).toEqual([expect.stringContaining('egress.refused'), 0]);
  });
});

describe('a code', () => {
  it('needs its verifier, its client and its redirect address', async () => {
    const flow = await begin();
    const code = await flow.code();
    const wrong = [
      { code_verifier: 'x'.repeat(43) },
      { client_id: (await begin()).client_id },
      { redirect_uri: `${CALLBACK}2` },
      { code: 'x' },
    ];
    for (const change of wrong)
      expect(await flow.exchange(code, change)).toMatchObject({ status: 400, error: 'invalid_grant' });
    expect(await flow.exchange(code)).toMatchObject({
      status: 200,
      token_type: 'Bearer',
      scope: 'core.signed-in roles.read',
    });
  });

  it('works once, on whichever gateway, and a second use revokes its token', async () => {
    const flow = await begin();
    const code = await flow.code();
    const { access_token } = await flow.exchange(code);
    expect(await reaches(access_token)).toBe(true);
    expect([(await flow.exchange(code)).error, (await flow.exchange(code)).error]).toEqual([
      'invalid_grant',
      'invalid_grant',
    ]);
    expect(await reaches(access_token)).toBe(false);

    const raced = await flow.code();
    const answers = await Promise.all([1, 2, 3, 4].map(() => flow.exchange(raced)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
    expect((await admin.ok('GET', '/api/v1/mcp-tokens')).items).toEqual([]);
  });

  it('is worth nothing once its session has ended', async () => {
    const flow = await begin();
    const code = await flow.code();
    await admin.tool('session_end');
    expect((await flow.exchange(code)).error).toBe('invalid_grant');
  });
});

it('holds a confidential client to its secret, and lets it revoke its token', async () => {
  const { code, exchange, client_id, client_secret } = await begin({ token_endpoint_auth_method: undefined });
  expect((await exchange(await code())).error).toBe('invalid_client');
  const { access_token: token } = await exchange(await code(), { client_secret });
  expect(await reaches(token)).toBe(true);
  expect(await postForm(`${bpms.url}/oauth/revoke`, { client_id, client_secret, token })).toEqual({ status: 200 });
  expect(await reaches(token)).toBe(false);
});
