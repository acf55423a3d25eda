import type { Page } from 'playwright-core';
import { launchChromium, NO_PUBLIC_PROVIDERS, openTab, scriptBytes, settled, visit } from '../../browser/browser.ts';
import { startInstallation } from '../../support/installation.ts';
import { endOf, upload } from '../../support/operations.ts';
import { figure, percentile, type Suite } from '../suite.ts';

const PAGES = 60;
const HOUR_MS = 3_600_000;

/** The milliseconds from each click on Next until the new rows are drawn. */
function turnPages(page: Page) {
  return page.evaluate(async (count) => {
    const times = [];
    for (let turned = 0; turned < count; turned++) {
      const before = document.querySelector('tbody tr')!.textContent;
      const start = performance.now();
      [...document.querySelectorAll('button')].find((button) => button.textContent === 'Next')!.click();
      while (document.querySelector('tbody tr')!.textContent === before) await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  }, PAGES);
}

const suite: Suite = async ({ scale, mode, report }) => {
  const count = Math.round(1_000_000 * scale);
  const bpms = await startInstallation({ mode, config: { agent: { providers: NO_PUBLIC_PROVIDERS } } });
  const { operator, url } = bpms;
  const browser = await launchChromium();
  try {
    for (const [screen, visitor, path] of [
      ['the sign-in', { url }, '/'],
      ['the overview', operator, '/'],
      ['a chat', operator, '/chat'],
    ] as const) {
      const { page } = await openTab(browser, visitor, path);
      await settled(page);
      report(`Compressed script for ${screen}`, `${figure((await scriptBytes(page)) / 1000)} KB`);
      await page.context().close();
    }

    const rows = Array.from({ length: count }, (_, row) => `Letter ${row},Organization ${row % 5003}`);
    const fileId = await upload(operator, ['subject,sender', ...rows].join('\n'));
    await endOf(operator, (await operator.tool('filing_bulk_create', { fileId })).operationId, HOUR_MS);

    const { page } = await openTab(browser, operator, '/');
    await settled(page);
    const elements = () => page.evaluate(() => document.querySelectorAll('*').length);
    for (const path of ['/filings', '/audit']) {
      await visit(page, path);
      const atFirst = await elements();
      const times = await turnPages(page);
      report(
        `Turning ${PAGES} pages of ${path}, with ${figure(count)} filings`,
        `p50 ${figure(percentile(times, 0.5))} ms, p95 ${figure(percentile(times, 0.95))} ms; ${atFirst} elements before, ${await elements()} after`,
      );
    }
  } finally {
    await browser.close();
    await bpms.close();
  }
};
export default suite;
