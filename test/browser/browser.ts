import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import type { Json } from '../support/client.ts';

export const PHONE = { viewport: { width: 375, height: 740 } };

export function launchChromium() {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      '--disable-quic',
      '--disable-gpu',
      '--disable-software-rasterizer',
    ],
  });
}

/** A tab at the path, signed in if the visitor has a token. Whatever goes wrong in it is added to `errors`. */
export async function openTab(
  browser: Browser,
  { url, token }: { url: string; token?: string },
  path: string,
  options: BrowserContextOptions = {},
) {
  const localStorage = token ? [{ name: 'bpms.token', value: token }] : [];
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 1360, height: 860 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const errors: string[] = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('request', (request) => {
    const { origin } = new URL(request.url());
    if (origin !== url) errors.push(`Asked ${origin}`);
  });
  const page = await context.newPage();
  await page.goto(path);

  const dialog = page.getByRole('dialog');
  /** An open dialog covers the page. */
  const front = async () => ((await dialog.count()) > 0 ? dialog : page);
  return {
    page,
    errors,
    see: (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    click: async (name: string) => (await front()).getByRole('button', { name, exact: true }).first().click(),
    follow: (name: string | RegExp) => page.getByRole('link', { name, exact: true }).first().click(),
    /** Fills fields by their labels. A list chooses several options. */
    async fill(values: Record<string, string | string[]>) {
      for (const [label, value] of Object.entries(values)) {
        const field = (await front())
          .getByLabel(new RegExp(`^${label}( \\*)?$`))
          .and(page.locator('input, textarea, select'));
        if (Array.isArray(value)) {
          for (const option of value) {
            await field.fill(option);
            await page.getByRole('listbox').getByRole('option', { name: option, exact: true }).click();
          }
        } else if (await field.evaluate((element) => element.tagName === 'SELECT'))
          await field.selectOption({ label: value });
        else await field.fill(value);
        await field.blur();
      }
    },
    /** Opens a dialog by its button, fills it in and submits it. */
    async act(button: string, values: Record<string, string | string[]> = {}) {
      await dialog.waitFor({ state: 'detached' });
      await page.getByRole('button', { name: button, exact: true }).first().click();
      await dialog.waitFor();
      await this.fill(values);
      await dialog.locator('[type=submit]').click();
    },
    async ask(question: string) {
      await page.getByRole('textbox', { name: 'Message' }).fill(question);
      await page.keyboard.press('Enter');
    },
    /** The text of each row of the table. */
    rows: (table: string) => page.getByRole('group', { name: table, exact: true }).locator('tbody tr').allInnerTexts(),
  };
}
export type Tab = Awaited<ReturnType<typeof openTab>>;

/** Waits until the page has its heading and nothing in it is loading. */
export async function settled(page: Page) {
  await page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('[aria-busy=true]'));
}

/** Opens another page as a link does, without loading the console again. */
export async function visit(page: Page, path: string) {
  await page.evaluate(async (to) => {
    history.pushState(null, '', to);
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  }, path);
  await settled(page);
}

/** The scripts that the page has loaded, as sent. */
export function scriptBytes(page: Page) {
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
}

/** What axe finds serious or critical, and a page that is wider than the window. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await settled(page);
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    await Promise.all(
      document.getAnimations().map((running) => running instanceof CSSTransition && running.finished.catch(() => {})),
    );
    const { violations } = await (window as Json).axe.run({ resultTypes: ['violations'], preload: false });
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${location.pathname} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
    return document.documentElement.scrollWidth > innerWidth ? [...faults, `${location.pathname} is too wide`] : faults;
  });
}

/** One Chromium for the tests of a file. A test fails if one of its tabs logged an error that it did not take. */
export function useBrowser() {
  let browser: Browser;
  const tabs: Tab[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const errors = tabs.flatMap((tab) => tab.errors);
    await Promise.all(tabs.splice(0).map(({ page }) => page.context().close()));
    expect(errors).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (visitor: { url: string; token?: string }, path: string, options?: BrowserContextOptions) => {
    const tab = await openTab(browser, visitor, path, options);
    tabs.push(tab);
    return tab;
  };
}

/** Chromium logs each answer with an error status. This takes the one that a test has provoked. */
export function takeRefusal({ errors }: Tab, status: number) {
  expect(errors.splice(0)).toEqual([expect.stringContaining(`status of ${status}`)]);
}

/** Keeps an installation from looking up the public providers' hosts. */
export const NO_PUBLIC_PROVIDERS = {
  anthropic: { enabled: false },
  openai: { enabled: false },
  gemini: { enabled: false },
};
