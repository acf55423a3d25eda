import { readFile } from 'node:fs/promises';
import { fillWithSampleData } from '@bpms/sample-data';
import { useInstallation } from '../support/installation.ts';
import { until } from '../support/wait.ts';
import { accessibilityFaults, NO_PUBLIC_PROVIDERS, useBrowser, type Tab } from './browser.ts';

const bpms = useInstallation({ config: { agent: { providers: NO_PUBLIC_PROVIDERS } } });
const open = useBrowser();

async function chooseFile(tab: Tab, csv: string | Buffer) {
  await tab.click('Import');
  const uploaded = tab.page.waitForResponse(/\/files\?/);
  await tab.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await uploaded;
  await tab.page.locator('.mantine-FileInput-root .mantine-Loader-root').waitFor({ state: 'detached' });
}

it('registers a filing, changes it, and works off a task on it', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/filings');
  await tab.act('New filing', { Subject: '<b>Street light</b>', Sender: 'A resident', 'Due date': '2020-03-31' });
  await tab.page.getByRole('heading', { name: '<b>Street light</b>' }).waitFor();
  await tab.see('31 Mar 2020');
  await tab.act('Edit', { Sender: '', 'Name of a new custom field': 'Channel', 'Its value': 'post' });
  await tab.see('Channel');
  await tab.fill({ Comment: 'Called them back' });
  await tab.click('Add comment');
  await tab.see('Commented');
  await tab.act('New task', { Title: 'Send a crew', Role: 'Administrator' });
  await tab.see('Unclaimed · Administrator');

  await tab.follow('Tasks');
  await tab.click('Claim');
  await tab.page.getByRole('button', { name: 'Claim' }).waitFor({ state: 'detached' });
  await tab.act('Complete');
  await tab.see('Nothing in your tray');

  const filing = await admin.tool('filing_get', { filingId: '1' });
  expect([filing.sender, filing.dueDate, filing.fields]).toEqual([undefined, '2020-03-31', { Channel: 'post' }]);
  expect((await admin.tool('task_search')).items).toMatchObject([{ status: 'completed', assigneeId: admin.id }]);
});

it('tries an import, runs it, lists the failed row and notifies', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/filings');
  await chooseFile(tab, 'Subject;Due date\nFirst;2027-05-01\nSecond;soon\n');
  await tab.click('Dry run');
  await tab.see('1 would succeed and 1 would fail.');
  expect(await accessibilityFaults(tab.page)).toEqual([]);
  expect((await admin.tool('filing_search')).total).toBe(0);

  await tab.click('Import');
  await tab.see('1 succeeded and 1 failed.');
  expect(await tab.rows('Failed rows')).toEqual([expect.stringMatching(/\t3\t.*soon/)]);
  await tab.follow('Notifications, 2 unread');
  await tab.click('Mark all as read');
  await tab.page.getByRole('link', { name: 'Notifications, 0 unread' }).waitFor();
});

it('imports a file in the encoding that the person names', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/filings');
  await chooseFile(tab, Buffer.from('Subject\nDvo\xF8\xE1k\n', 'latin1'));
  await tab.fill({ Encoding: 'windows-1250' });
  await tab.click('Import');
  await tab.see('1 succeeded and 0 failed.');
  expect((await admin.tool('filing_search')).items).toMatchObject([{ subject: 'Dvořák' }]);
});

it('cancels an operation that is at work', async () => {
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/filings');
  await chooseFile(tab, `subject\n${'One of many\n'.repeat(500_000)}`);
  await tab.click('Import');
  await tab.act('Cancel operation');
  await tab.see(/^Cancelled$/);
  expect((await admin.tool('operation_list')).items).toMatchObject([{ status: 'cancelled' }]);
});

it('pages, filters, closes in bulk, exports and charts the sample data', async () => {
  const admin = await bpms.newTenant();
  await fillWithSampleData(admin.tool, { filings: 120 });
  const tab = await open(admin, '/filings');
  await tab.see('Page 1 · 120 results');
  const firstPage = await tab.rows('Filings');
  await tab.click('Next');
  await until(async () => (await tab.rows('Filings'))[0] !== firstPage[0]);
  const secondPage = await tab.rows('Filings');
  expect([secondPage.length, new Set([...firstPage, ...secondPage]).size]).toEqual([50, 100]);

  const { total, items } = await admin.tool('filing_search', { overdue: true, limit: 500 });
  await tab.page.getByRole('switch', { name: 'Overdue' }).press('Space');
  await tab.see(`${total} open filings`);
  await tab.act('Export', { Format: 'CSV' });
  const downloading = tab.page.waitForEvent('download');
  await tab.follow('Download');
  const file = await readFile(await (await downloading).path(), 'utf8');
  expect(file.match(/F\d{6}/g)).toEqual(items.map(({ number }) => number));

  await tab.page.goBack();
  await tab.act('Close all');
  await tab.see(`${total} succeeded and 0 failed.`);
  expect((await admin.tool('filing_search', { overdue: true })).total).toBe(0);

  await tab.follow('Reports');
  await tab.act('New report', { Name: 'By status', 'Group by': ['Status'] });
  await tab.page.getByRole('figure', { name: 'By status' }).getByText('closed').waitFor();
  const stillOpen = (await admin.tool('filing_search', { status: 'open' })).total;
  expect(await tab.rows('Groups')).toEqual([`closed\t${120 - stillOpen}`, `open\t${stillOpen}`]);
});
