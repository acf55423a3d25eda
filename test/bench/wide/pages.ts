import type { Browser } from 'playwright-core';
import { openTab, settled, visit } from '../../browser/browser.ts';
import { timeEach } from '../suite.ts';
import type { Tenant } from './tenant.ts';

/** The console in a tab: every page of its menu and the page of each large thing, with the time to open one. */
export async function openConsole(browser: Browser, { owner, things }: Tenant) {
  const { page } = await openTab(browser, owner, '/');
  await settled(page);
  const menu = await page.locator('nav[aria-label=Main] a').evaluateAll((all) => all.map((link) => link.pathname));
  const paths: Record<string, string> = {
    ...Object.fromEntries(menu.map((path) => [path, path])),
    '/chat/{id}': `/chat/${things.conversation}`,
    '/filings/{id}': `/filings/${things.filingNumber}`,
    '/tasks/{id}': `/tasks/${things.task}`,
    '/users/{id}': `/users/${things.member}`,
    '/apps/{id}': `/apps/${things.app}`,
    '/apps/{id}/file': `/apps/${things.app}/file?branch=main&path=process.bpmn`,
    '/runs/{id}': `/runs/${things.run}`,
    '/mounts/{name}': '/mounts/bank',
  };
  return {
    names: Object.keys(paths),
    async time(name: string) {
      if (page.url() === owner.url + paths[name]) await visit(page, '/nowhere');
      return (await timeEach(1, () => visit(page, paths[name])))[0];
    },
  };
}
