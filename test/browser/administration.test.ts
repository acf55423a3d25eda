import { readFile } from 'node:fs/promises';
import { useInstallation } from '../support/installation.ts';
import { callsTool } from '../support/scripted-model.ts';
import { until } from '../support/wait.ts';
import { accessibilityFaults, NO_PUBLIC_PROVIDERS, useBrowser } from './browser.ts';

const bpms = useInstallation({ config: { agent: { providers: NO_PUBLIC_PROVIDERS } } });
const open = useBrowser();

it('makes a role and a user who can then sign in with it', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/roles');
  await tab.act('New role', { Name: 'Clerks', Authorities: ['filings.read', 'tasks.read'] });
  await tab.page.getByRole('cell', { name: 'Clerks' }).waitFor();
  await tab.follow('Users');
  await tab.act('New user', { Name: 'A clerk', Email: 'clerk@example.com', Roles: ['Clerks'] });
  await tab.page.getByRole('heading', { name: 'A clerk' }).waitFor();
  await tab.act('Set password', { 'One-time password': 'given to me once' });
  const clerk = await until(() => bpms.signIn('clerk@example.com', 'given to me once', admin.tenant));
  expect((await clerk.tool('account_get')).authorities).toEqual(['core.signed-in', 'filings.read', 'tasks.read']);
});

it('shows a new token once, in snippets that can be copied, and revokes it', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/tokens', { permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.act('New MCP token', { Name: 'Laptop', Authorities: ['filings.read'] });
  await tab.page.getByRole('dialog').getByRole('tab', { name: 'Cursor' }).click();
  await tab.click('Copy the snippet for Cursor');
  expect(await accessibilityFaults(tab.page)).toEqual([]);
  const { url, headers } = JSON.parse(await tab.page.evaluate(() => navigator.clipboard.readText())).mcpServers.bpms;
  const ping = async () =>
    (
      await fetch(url, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' }),
      })
    ).status;
  expect(await ping()).toBe(200);

  await tab.page.keyboard.press('Escape');
  await tab.act('Revoke');
  await tab.page.getByRole('cell', { name: 'Laptop' }).waitFor({ state: 'detached' });
  expect([await ping(), (await tab.page.content()).includes('bpm_')]).toEqual([401, false]);
});

it('places and releases a hold, erases the person and sets a retention period', async () => {
  const admin = await bpms.newTenant();
  const { id } = await bpms.newUser(admin, []);
  const tab = await open(admin, `/users/${id}`);
  await tab.act('Place a hold', { Reference: 'case-17' });
  await tab.page.getByRole('cell', { name: 'case-17' }).waitFor();
  await tab.act('Release');
  await tab.see('No holds are in force');
  await tab.act('Change', { 'Days without use': '30' });
  await tab.see('erased after 30 days without use');
  await tab.page.goBack();
  await tab.act('Erase');
  await tab.page.getByRole('cell', { name: id }).waitFor();
  expect((await admin.tool('erasure_list')).items).toMatchObject([{ userId: id }]);
});

it('lets the operator make a tenant and compare a read model with the log', async () => {
  const tab = await open(bpms.operator, '/tenants');
  await tab.act('New tenant', {
    Id: 'harbour',
    "Administrator's email": 'port@example.com',
    'One-time password': 'given to me once',
  });
  await tab.follow('harbour');
  await tab.page.getByRole('switch', { name: /Stop all agents/ }).press('Space');
  await tab.click('Save');
  await tab.see('Saved.');
  expect((await bpms.operator.tool('tenant_controls_get', { tenantId: 'harbour' })).operator).toEqual({
    agentsOff: true,
  });
  await tab.follow('System');
  await tab.act('Compare');
  await tab.see('"differences": 0');
});

it('sets a budget, and charts the usage against it', async () => {
  const admin = await bpms.newTenant();
  bpms.model.script = () => 'Hello.';
  await admin.chat('Hello');
  const tab = await open(admin, '/controls');
  await tab.fill({ 'Tokens a month': '50000' });
  await tab.click('Save');
  await tab.see('Saved.');
  await tab.follow('Usage');
  await tab.see('25 of 50,000 tokens are used.');
  await tab.page.getByRole('figure', { name: 'Tokens a day' }).getByText('Output').waitFor();
  expect((await admin.tool('controls_get')).tenant).toEqual({ tokensPerMonth: 50_000 });
});

it('leads an auditor from a record to its turn, tails the log, verifies and exports it', async () => {
  const admin = await bpms.newTenant();
  bpms.model.script = callsTool('filing_create', { subject: 'By the agent' });
  await admin.chat('File this');
  const tab = await open(await bpms.newUser(admin, ['audit.read']), '/audit');
  await tab.fill({ Tool: 'filing_create', Outcome: 'Succeeded' });
  await until(async () => (await tab.rows('Audit records')).length === 1);
  const [{ sequence, cause }] = await admin.audit('tool=filing_create&outcome=succeeded');
  await tab.click(`#${sequence}`);
  expect(await accessibilityFaults(tab.page)).toEqual([]);
  await tab.follow(cause.turnId);
  await tab.page.locator('.mantine-Timeline-item', { hasText: 'filing_create' }).getByText('scripted').waitFor();

  await tab.page.getByRole('tab', { name: 'Live' }).click();
  await tab.see('Connected');
  const items = Array.from({ length: 300 }, () => ({ subject: 'One of many' }));
  await admin.tool('filing_bulk_create', { items });
  await until(async () => (await admin.tool('filing_search')).total === 301);
  await admin.tool('role_create', { name: 'The last act', authorities: [] });
  await tab.see('role_create');
  expect(await tab.rows('Audit records')).toHaveLength(100);

  await tab.page.getByRole('tab', { name: 'Evidence' }).click();
  await tab.see('The log is intact');
  const downloading = tab.page.waitForEvent('download');
  await tab.click('Download the log');
  const lines = (await readFile(await (await downloading).path(), 'utf8')).trim().split('\n');
  expect([JSON.parse(lines[sequence]).tool, JSON.parse(lines.at(-1)!).type]).toEqual(['filing_create', 'checkpoint']);
});
