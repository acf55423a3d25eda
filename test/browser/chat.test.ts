import { useInstallation } from '../support/installation.ts';
import { gate, until } from '../support/wait.ts';
import { accessibilityFaults, NO_PUBLIC_PROVIDERS, takeRefusal, useBrowser, type Tab } from './browser.ts';

const bpms = useInstallation({ config: { agent: { providers: NO_PUBLIC_PROVIDERS } } });
const open = useBrowser();

const answered = ({ page }: Tab) => page.getByRole('button', { name: 'Send' }).waitFor();
const thread = ({ page }: Tab) => page.getByRole('log');

/** The model writes the first half of an answer, and the second once the gate is open. */
function answerInHalves() {
  const rest = gate();
  bpms.model.script = async ({ write }) => {
    write('The first half 🙂');
    await rest.opened;
    return ' and the second.';
  };
  return rest;
}

it('renders Markdown, and keeps markup, images and other links of a model inert', async () => {
  bpms.model.script = () =>
    `**Bold** <img src=x> <b>raw</b>\n\n![chart](${bpms.model.url}/pixel.png) [run](javascript:void(0))\n\n| A |\n|---|\n| cell |`;
  const tab = await open(await bpms.newTenant(), '/chat');
  await tab.ask('<i>Show</i> me');
  await tab.page.getByRole('cell', { name: 'cell' }).waitFor();
  await answered(tab);

  expect(await thread(tab).locator('strong').allInnerTexts()).toEqual(['Bold']);
  expect(await thread(tab).locator('img, b, i').count()).toBe(0);
  expect(await thread(tab).getByRole('link').allInnerTexts()).toEqual(['Image: chart']);
  expect(await thread(tab).innerText()).toContain('<img src=x> <b>raw</b>');
  await tab.page.getByRole('navigation', { name: 'Conversations' }).getByText('<i>Show</i> me').waitFor();
});

it('goes on with an answer after a reload and a visit to another page', async () => {
  const rest = answerInHalves();
  const tab = await open(await bpms.newTenant(), '/chat');
  await tab.ask('Take your time');
  await tab.see('The first half');
  await tab.page.reload();
  await tab.see('The first half');
  await tab.follow('Roles');
  await tab.see('Administrator');
  await tab.page.goBack();
  await tab.see('The first half');
  rest.open();
  await answered(tab);
  expect(await thread(tab).innerText()).toMatch(/^Take your time\s+The first half 🙂 and the second\.$/);
});

it('asks for the rest of an answer when the connection breaks', async () => {
  const rest = answerInHalves();
  const tab = await open(await bpms.newTenant(), '/chat');
  await tab.ask('Take your time');
  await tab.see('The first half');
  const reconnected = tab.page.waitForResponse(/\/stream\?turnId=.+&offset=17$/);
  await tab.page.evaluate(() => window.stop());
  await reconnected;
  rest.open();
  await answered(tab);
  expect(await thread(tab).innerText()).toMatch(/^Take your time\s+The first half 🙂 and the second\.$/);
});

it('stops an answer, keeps nothing of it and asks again', async () => {
  answerInHalves();
  const admin = await bpms.newTenant();
  const tab = await open(admin, '/chat');
  await tab.ask('Never mind');
  await tab.see('The first half');
  await tab.click('Stop');
  await bpms.model.calls.at(-1)!.closed;
  bpms.model.script = () => 'A short one.';
  await tab.click('Try again');
  await tab.see('A short one.');
  await answered(tab);
  expect(await admin.history(tab.page.url().split('/').at(-1)!)).toEqual([
    { role: 'user', text: 'Never mind' },
    { role: 'assistant', text: 'A short one.' },
  ]);
});

describe('a destructive call', () => {
  async function withFilingToClose() {
    const admin = await bpms.newTenant();
    const filing = await admin.tool('filing_create', { subject: 'Old matter' });
    bpms.model.script = ({ results }) =>
      results.length > 0
        ? 'That needs your approval.'
        : { calls: [['filing_bulk_close', { filter: { query: 'old' } }]] };
    return { admin, filing, status: async () => (await admin.tool('filing_get', { filingId: filing.id })).status };
  }

  it('shows its input and targets on a card, and runs once approved there', async () => {
    const { admin, filing, status } = await withFilingToClose();
    const tab = await open(admin, '/chat');
    await tab.ask('Close the old ones');
    await tab.see('Exact input');
    await answered(tab);
    await tab.page.getByText('The ids that it will touch').click();
    await tab.see(filing.id);
    expect(await accessibilityFaults(tab.page)).toEqual([]);
    expect(await status()).toBe('open');
    await tab.click('Approve');
    await tab.see('1 succeeded and 0 failed.');
    expect(await status()).toBe('closed');
  });

  it("is declined on its link's page, which tells nobody else of it", async () => {
    const { admin, status } = await withFilingToClose();
    const link = /http\S+/.exec((await admin.chat('Close the old ones')).answer)![0];
    const stranger = await open(await bpms.newUser(admin, ['filings.read', 'filings.manage']), link);
    await stranger.page.getByRole('alert').waitFor();
    await until(() => stranger.errors.length > 0);
    takeRefusal(stranger, 404);

    const tab = await open(admin, link);
    await tab.click('Decline');
    await tab.see('This call was declined.');
    expect(await status()).toBe('open');
  });
});
