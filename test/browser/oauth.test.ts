import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser } from 'playwright-core';
import {
  AUDIENCE,
  CONSOLE_CLIENT,
  startIdentityProvider,
  type IdentityProvider,
} from '../support/identity-provider.ts';
import { ADMIN_EMAIL, PASSWORD, useInstallation } from '../support/installation.ts';
import { connect2025, use } from '../support/mcp.ts';
import { beginAuthorization } from '../support/oauth.ts';
import { launchChromium, openTab } from './browser.ts';

let idp: IdentityProvider;
let browser: Browser;
const desk = createServer((_req, res) => res.end('Connected'));
const bpms = useInstallation(async () => {
  idp = await startIdentityProvider();
  const issuer = {
    issuer: idp.issuer,
    audience: AUDIENCE,
    name: 'Company account',
    roles: { admins: 'Administrator' },
    'allow-private': true,
    'client-id': CONSOLE_CLIENT.id,
    'client-secret-env': 'BPMS_OIDC_SECRET',
  };
  return { env: { BPMS_OIDC_SECRET: CONSOLE_CLIENT.secret }, config: { oidc: { issuers: [issuer] } } };
});

beforeAll(async () => {
  idp.registerConsole(bpms.url);
  idp.person = { sub: 'person-1', email: 'sso@example.com', name: 'Single Sign-on', groups: ['admins'] };
  await once(desk.listen(0, '127.0.0.1'), 'listening');
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser.close(), idp.close(), desk.close()]));

type Tab = Awaited<ReturnType<typeof openTab>>;

async function withPassword(tab: Tab) {
  await tab.page.getByLabel('Email').fill(ADMIN_EMAIL);
  await tab.page.getByLabel('Password').fill(PASSWORD);
  await tab.click('Sign in');
}

it.each([
  ['a password', withPassword, ADMIN_EMAIL],
  ['an identity provider', (tab: Tab) => tab.follow('Sign in with Company account'), 'sso@example.com'],
])('connects an MCP client for a person who signs in with %s', async (_way, signIn, email) => {
  const callback = `http://127.0.0.1:${(desk.address() as AddressInfo).port}/callback`;
  const flow = await beginAuthorization(bpms.url, { redirect_uris: [callback] }, { scope: 'filings.read' });
  const tab = await openTab(browser, { url: bpms.url }, flow.url);
  await signIn(tab);
  await tab.page.getByLabel('filings.write').check();
  await tab.click('Allow');
  await tab.see('Connected');

  const { access_token } = await flow.exchange(new URL(tab.page.url()).searchParams.get('code')!);
  expect(await use(await connect2025(`${bpms.url}/mcp`, access_token), 'account_get')).toMatchObject({
    email,
    authorities: ['core.signed-in', 'filings.read', 'filings.write'],
  });
  expect(tab.errors.filter((error) => !error.startsWith('Asked http://127.0.0.1:'))).toEqual([]);
});
