import { useInstallation } from '../support/installation.ts';
import { accessibilityFaults, PHONE, scriptBytes, settled, takeRefusal, useBrowser, visit } from './browser.ts';
import { fillShowcase, startSurroundings } from './showcase.ts';

let surroundings: Awaited<ReturnType<typeof startSurroundings>>;
let paths: Awaited<ReturnType<typeof fillShowcase>>;
const bpms = useInstallation(async () => (surroundings = await startSurroundings()));
beforeAll(async () => {
  paths = await fillShowcase(bpms, surroundings.folder);
}, 120_000);
afterAll(() => surroundings.close());
const open = useBrowser();

it.each([
  ['in light on a desktop', {}],
  ['in dark on a phone', { ...PHONE, colorScheme: 'dark' as const }],
])(
  'shows every page %s with no error and no serious axe finding',
  async (_, options) => {
    const { page } = await open(bpms.operator, '/', options);
    const faults = [];
    for (const path of Object.values(paths)) {
      await visit(page, path);
      faults.push(...(await accessibilityFaults(page)));
    }
    expect(faults).toEqual([]);
  },
  600_000,
);

it('links to no page from the menu that the check above leaves out', async () => {
  const { page } = await open(bpms.operator, '/');
  await settled(page);
  const links = await page.locator('nav[aria-label=Main] a').evaluateAll((all) => all.map((link) => link.pathname));
  const checked = Object.values(paths).map((path) => path.split('?')[0]);
  expect(checked).toEqual(expect.arrayContaining(links));
});

it('needs under 250 KB of compressed script for the first screen, signed in or not', async () => {
  for (const visitor of [{ url: bpms.url }, bpms.operator]) {
    const { page } = await open(visitor, '/');
    await settled(page);
    const bytes = await scriptBytes(page);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(250_000);
  }
});

it('finds knowledge, and a call in the API reference', async () => {
  const tab = await open(bpms.operator, '/knowledge');
  await tab.fill({ Search: 'supervisor' });
  await tab.see('town/handbook · docs/adr/0001-escalation.md:1');
  await tab.follow('API reference');
  await tab.page.getByRole('heading', { name: 'API reference' }).waitFor();
  await tab.fill({ Search: 'role_create' });
  await tab.click('POST /api/v1/roles');
  await tab.see('roles.manage');
  expect(await tab.rows('Body')).toEqual([
    expect.stringMatching(/^name\tstring/),
    expect.stringMatching(/^authorities\tlist of string/),
  ]);
});

it('withholds a mounted tool that has changed until it is reviewed, and mounts nothing private', async () => {
  const { upstream } = surroundings;
  const offered = async () => (await bpms.operator.tool('mount_get', { name: 'bank' })).offered;
  expect(await offered()).toBe(1);
  upstream.tools = [{ ...upstream.tools[0], description: 'Gives the balance in euros.' }];
  expect(await offered()).toBe(0);
  const tab = await open(bpms.operator, '/mounts/bank');
  await tab.click('Review');
  await tab.see('"description": "Gives the balance of an account."');
  await tab.see('"description": "Gives the balance in euros."');
  await tab.click('Accept');
  await tab.see(/^Offered$/);
  expect(await offered()).toBe(1);

  await tab.follow('Mounted tools');
  const answered = tab.page.waitForResponse(/mount_set$/);
  await tab.act('New mount', {
    Name: 'own',
    Address: upstream.url,
    Credential: 'One for the tenant',
    Secret: 'a secret',
  });
  const { code, detail } = await (await answered).json();
  expect(code).toBe('egress.refused');
  await tab.see(detail);
  takeRefusal(tab, 400);
});

it('says that the server cannot be reached, and recovers', async () => {
  const tab = await open(bpms.operator, '/users');
  await settled(tab.page);
  await tab.page.context().setOffline(true);
  await tab.fill({ Search: 'clerk1' });
  await tab.see('The server cannot be reached.');
  await tab.page.context().setOffline(false);
  await tab.see('sample.clerk1@example.com');
  expect(new Set(tab.errors.splice(0))).toEqual(new Set([expect.stringContaining('ERR_INTERNET_DISCONNECTED')]));
});

it('works by keyboard alone, from the menu of a phone to a saved filing', async () => {
  const tab = await open(bpms.operator, '/', PHONE);
  const { keyboard } = tab.page;
  const focused = () =>
    tab.page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
  async function tabTo(name: string) {
    for (let presses = 0; presses < 20 && (await focused()) !== name; presses++) await keyboard.press('Tab');
    expect(await focused()).toBe(name);
    await keyboard.press('Enter');
  }
  await settled(tab.page);
  await tabTo('Menu');
  await tabTo('Filings');
  await tab.see('Registered cases');
  await tabTo('New filing');
  await tab.page.locator('[role=dialog] input:focus').waitFor();
  await keyboard.type('Typed in');
  await keyboard.press('Enter');
  await tab.page.getByRole('heading', { name: 'Typed in' }).waitFor();
});
