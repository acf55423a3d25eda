// Takes docs/console.png: npm run build && node --import tsx test/browser/screenshot.ts
import { fileURLToPath } from 'node:url';
import { startInstallation } from '../support/installation.ts';
import { launchChromium, NO_PUBLIC_PROVIDERS, openTab, settled } from './browser.ts';
import { ESCALATION, PERMIT_PROCESS } from './showcase.ts';

const ANSWER = `I added an escalation:

- A **2 day** timer on *Review application*. It does not interrupt the review.
- When it fires, a supervisor gets the task *Escalate to supervisor*.

I also renamed the last task, since the permit goes out by post.`;

const bpms = await startInstallation({ config: { agent: { providers: NO_PUBLIC_PROVIDERS } } });
const browser = await launchChromium();
try {
  const { appId } = await bpms.operator.tool('app_create', { name: 'Building permits' });
  const file = { appId, path: 'permit.bpmn' };
  await bpms.operator.tool('app_diagram_edit', { ...file, edits: PERMIT_PROCESS });
  const edits = [...ESCALATION, { op: 'rename', id: 'issue', name: 'Post permit' }];
  bpms.model.script = ({ results }) => (results.length > 0 ? ANSWER : { calls: [['bpmn_edit', { edits }]] });

  const options = { viewport: { width: 1500, height: 940 }, deviceScaleFactor: 1.25 };
  const tab = await openTab(browser, bpms.operator, `/studio?${new URLSearchParams(file)}`, options);
  await tab.see('The checks found nothing wrong.');
  await tab.ask('Escalate a review that takes more than two days. We send permits by post.');
  await tab.page.locator('.mark-added').first().waitFor({ state: 'attached' });
  await settled(tab.page);
  await tab.page.screenshot({ path: fileURLToPath(new URL('../../docs/console.png', import.meta.url)) });
} finally {
  await browser.close();
  await bpms.close();
}
