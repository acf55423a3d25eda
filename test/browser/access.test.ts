import { client } from '../support/client.ts';
import {
  AUDIENCE,
  CONSOLE_CLIENT,
  startIdentityProvider,
  type IdentityProvider,
} from '../support/identity-provider.ts';
import { ADMIN_EMAIL, PASSWORD, useInstallation } from '../support/installation.ts';
import { callsTool, startScriptedModel, type ScriptedModel } from '../support/scripted-model.ts';
import { accessibilityFaults, NO_PUBLIC_PROVIDERS, takeRefusal, useBrowser } from './browser.ts';

let model: ScriptedModel;
let idp: IdentityProvider;
const bpms = useInstallation(async () => {
  [model, idp] = await Promise.all([startScriptedModel(), startIdentityProvider()]);
  const issuer = {
    issuer: idp.issuer,
    audience: AUDIENCE,
    'allow-private': true,
    name: 'Town hall',
    'client-id': CONSOLE_CLIENT.id,
    'client-secret-env': 'CONSOLE_SECRET',
  };
  const local = { type: 'openai', 'base-url': model.url, 'allow-private': true };
  const env = {
    CONSOLE_SECRET: CONSOLE_CLIENT.secret,
    BPMS_AGENT_PROVIDER: undefined,
    BPMS_AGENT_MODEL: undefined,
    BPMS_AGENT_API_KEY: undefined,
    BPMS_AGENT_BASE_URL: undefined,
  };
  return { env, config: { agent: { providers: { ...NO_PUBLIC_PROVIDERS, local } }, oidc: { issuers: [issuer] } } };
});
afterAll(() => Promise.all([model.close(), idp.close()]));
const open = useBrowser();

describe('serving', () => {
  it('sends the page with a strict policy and a nonce of its own', async () => {
    const nonces = new Set();
    for (const path of ['/', '/confirmations/any']) {
      const response = await fetch(bpms.url + path);
      const nonce = /nonce="(.+?)"/.exec(await response.text())![1];
      nonces.add(nonce);
      expect(response.headers.get('cache-control')).toBe('no-store');
      expect(response.headers.get('content-security-policy')).toBe(
        `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self'; font-src 'self'; ` +
          "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      );
    }
    expect(nonces.size).toBe(2);
  });

  it.each([
    ['/api/v1/nothing', 'text/html'],
    ['/assets/nothing.js', 'text/html'],
    ['/assistant/nothing', 'text/html'],
    ['/nothing', '*/*'],
  ])('answers %s, asked for as %s, with a problem', async (path, accept) => {
    expect(await client(bpms.url).request('GET', path, undefined, { headers: { accept } })).toMatchObject({
      status: 404,
      body: { code: 'core.not-found' },
    });
  });

  it.each(['br', 'gzip'])('sends scripts as %s, to be kept for good', async (encoding) => {
    const script = /src="(.+?\.js)"/.exec(await (await fetch(bpms.url)).text())![1];
    const response = await fetch(bpms.url + script, { headers: { 'accept-encoding': encoding } });
    await response.arrayBuffer();
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-encoding': encoding,
      'content-type': expect.stringContaining('javascript'),
      'cache-control': 'public, max-age=31536000, immutable',
    });
  });
});

it('takes a new administrator from a one-time password to a tested model and a first answer', async () => {
  await bpms.operator.tool('tenant_create', { id: 'town', adminEmail: ADMIN_EMAIL, adminPassword: 'given to me once' });
  const tab = await open({ url: bpms.url }, '/');
  expect(await accessibilityFaults(tab.page)).toEqual([]);
  await tab.fill({ Email: ADMIN_EMAIL, Password: 'not my password', Tenant: 'Town' });
  await tab.click('Sign in');
  await tab.page.getByRole('alert').waitFor();
  takeRefusal(tab, 401);
  await tab.fill({ Password: 'given to me once' });
  await tab.page.getByLabel(/^Password/).press('Enter');

  await tab.fill({ 'Current password': 'given to me once', 'New password': PASSWORD, 'Repeat it': 'something else' });
  await tab.click('Change password');
  await tab.see('The two new passwords differ.');
  expect(await accessibilityFaults(tab.page)).toEqual([]);
  await tab.fill({ 'Repeat it': PASSWORD });
  await tab.click('Change password');

  await tab.see('Welcome to BPMS');
  model.script = () => ({ status: 401 });
  await tab.fill({ Provider: 'local', Model: 'scripted', 'API key': 'town-key' });
  await tab.click('Test and save');
  await tab.see('Nothing was saved.');
  expect(await accessibilityFaults(tab.page)).toEqual([]);
  model.script = () => 'Ready.';
  await tab.click('Test and save');
  await tab.see('Your model is ready');

  model.script = callsTool('role_list');
  await tab.follow('Ask the agent');
  await tab.click('Which roles does my tenant have?');
  await tab.see(/"name":"Administrator"/);
  expect(model.calls.at(-1)!.headers.authorization).toBe('Bearer town-key');
});

it('signs in at an identity provider, and goes on to the page that was asked for', async () => {
  idp.registerConsole(bpms.url);
  idp.person = { sub: 'one', email: 'clerk@example.com', name: 'A clerk' };
  const tab = await open({ url: bpms.url }, '/account');
  await tab.follow('Sign in with Town hall');
  await tab.page.getByRole('heading', { name: 'A clerk' }).waitFor();
  expect(tab.page.url()).toBe(`${bpms.url}/account`);
  expect(new Set(tab.errors.splice(0))).toEqual(new Set([`Asked ${idp.issuer}`]));
});

it('shows a person only what their authorities allow', async () => {
  const clerk = await bpms.newUser(await bpms.newTenant(), ['filings.read']);
  const tab = await open(clerk, '/filings');
  await tab.see('No filings found');
  expect(await tab.page.getByRole('navigation', { name: 'Main' }).getByRole('link').allInnerTexts()).toEqual([
    'Overview',
    'Chat',
    'Approvals',
    'Filings',
    'Operations',
    'Tokens',
    'API reference',
  ]);
  expect(await tab.page.getByRole('main').getByRole('button').allInnerTexts()).toEqual(['Export']);
  await tab.page.goto('/users');
  await tab.see('This page is closed to you');
});

it('asks for a sign-in once the session has ended, and returns to the same page', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/roles');
  await tab.see('Administrator');
  await admin.ok('DELETE', '/api/v1/auth/sessions/current');
  await tab.follow('Users');
  await tab.see('Your session has ended.');
  expect(new Set(tab.errors.splice(0))).toEqual(new Set([expect.stringContaining('status of 401')]));
  await tab.fill({ Email: ADMIN_EMAIL, Password: PASSWORD, Tenant: admin.tenant });
  await tab.click('Sign in');
  await tab.page.getByRole('heading', { name: 'Users' }).waitFor();
});

it('signs out on the server and in every tab', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/account');
  const other = await tab.page.context().newPage();
  await other.goto('/roles');
  await other.getByText('Administrator').first().waitFor();
  await tab.click('Account');
  await tab.page.getByRole('menuitem', { name: /Sign out/ }).click();
  await other.getByRole('heading', { name: 'Sign in' }).waitFor();
  expect((await admin.request('GET', '/api/v1/account')).status).toBe(401);
});
