import { readFile } from 'node:fs/promises';
import { edits } from '../support/editor.ts';
import { useInstallation, type User } from '../support/installation.ts';
import { gate } from '../support/wait.ts';
import { accessibilityFaults, NO_PUBLIC_PROVIDERS, takeRefusal, useBrowser, type Tab } from './browser.ts';
import { ESCALATION, PERMIT_PROCESS } from './showcase.ts';

const bpms = useInstallation({ config: { agent: { providers: NO_PUBLIC_PROVIDERS } } });
const open = useBrowser();

const shape = ({ page }: Tab, id: string, mark = '') => page.locator(`.djs-element[data-element-id="${id}"]${mark}`);

async function withApp(admin: User) {
  const { appId } = await admin.tool('app_create', { name: 'Permits' });
  const file = { appId, path: 'permit.bpmn' };
  await admin.tool('app_diagram_edit', { ...file, edits: PERMIT_PROCESS });
  await admin.tool('app_branch_create', { appId, branch: 'draft' });
  const read = async (branch: string) => (await admin.tool('app_file_read', { ...file, branch })).content;
  return { file, read, link: `/studio?${new URLSearchParams(file)}` };
}

it("highlights a proposal's changes, undoes them, and saves them to a branch that is then merged", async () => {
  const admin = await bpms.newTenant();
  const { file, read, link } = await withApp(admin);
  const original = await read('main');
  const tab = await open(admin, link);
  await shape(tab, 'review').waitFor();
  await tab.page.getByTitle('Powered by bpmn.io').click({ trial: true });

  bpms.model.script = edits([...ESCALATION, { op: 'rename', id: 'issue', name: 'Print permit' }]);
  await tab.ask('Escalate late reviews');
  await shape(tab, 'escalate', '.mark-added').waitFor();
  await shape(tab, 'issue', '.mark-changed').waitFor();
  expect(await shape(tab, 'decision').getAttribute('class')).not.toContain('mark-');
  await tab.click('Undo');
  await shape(tab, 'escalate').waitFor({ state: 'detached' });
  await tab.click('Redo');
  await shape(tab, 'escalate', '.mark-added').waitFor();

  await tab.act('Save to an app', { Branch: 'draft' });
  await tab.see(/^permit.bpmn on draft, version \d+$/);
  expect([await read('main'), await read('draft')]).toEqual([original, expect.stringContaining('Print permit')]);

  await tab.page.goto(`/apps/${file.appId}?branch=draft`);
  await tab.act('Merge into main');
  await tab.page.waitForURL(`/apps/${file.appId}`);
  expect(await read('main')).toBe(await read('draft'));
});

it("marks the finding of an edit by hand, and does not save over a colleague's version", async () => {
  const admin = await bpms.newTenant();
  const { file, read, link } = await withApp(admin);
  const tab = await open(admin, link);
  await tab.see('The checks found nothing wrong.');
  await shape(tab, 'issued').click();
  await tab.page.locator('.djs-context-pad [data-action=replace]').click();
  await tab.page.locator('.djs-popup').waitFor();
  await tab.page.keyboard.press('Escape');
  await shape(tab, 'issue').dblclick();
  await tab.page.keyboard.press('Escape');
  await shape(tab, 'issued').click();
  await tab.page.keyboard.press('Delete');
  await tab.page.locator('.djs-overlays[data-container-id=issue] .finding-mark').waitFor();
  expect(await accessibilityFaults(tab.page)).toEqual([]);

  await admin.tool('app_diagram_edit', { ...file, edits: ESCALATION });
  const theirs = await read('main');
  await tab.act('Save to an app');
  await tab.page.getByRole('dialog').getByRole('alert').waitFor();
  takeRefusal(tab, 409);
  expect(await read('main')).toBe(theirs);

  await tab.click('Close');
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
  const downloading = tab.page.waitForEvent('download');
  await tab.click('Download');
  const mine = await readFile(await (await downloading).path(), 'utf8');
  expect([mine.includes('id="issue"'), mine.includes('id="issued"')]).toEqual([true, false]);
});

it('opens a file with no drawing in the encoding that it declares, and refuses one that is in another', async () => {
  const tab = await open(await bpms.newTenant(), '/studio');
  function choose(id: string, encoding: BufferEncoding, start = '') {
    const xml = `${start}<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"><process id="p"><task id="${id}" name="Révision"/></process></definitions>`;
    const buffer = Buffer.from(xml, encoding);
    return tab.page.locator('input[type=file]').setInputFiles({ name: 'a.bpmn', mimeType: 'text/xml', buffer });
  }
  await choose('undeclared', 'latin1');
  await tab.see('a.bpmn is not UTF-8 text.');
  for (const [encoding, start] of [
    ['utf8', ''],
    ['utf16le', '\uFEFF<?xml version="1.0" encoding="UTF-16"?>'],
    ['latin1', '<?xml version="1.0" encoding="ISO-8859-1"?>'],
  ] as const) {
    await choose(encoding, encoding, start);
    expect(await shape(tab, encoding).textContent()).toBe('Révision');
  }

  const downloading = tab.page.waitForEvent('download');
  await tab.click('Download');
  expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(/^<\?xml [^>]*"UTF-8".*"Révision"/s);
});

it('starts a run, follows its steps and shows its diff', async () => {
  const admin = await bpms.newTenant();
  const { file } = await withApp(admin);
  const last = gate();
  bpms.model.script = async ({ results }) =>
    results.length > 0
      ? last.opened.then(() => 'Late reviews now escalate.')
      : { calls: [['app_diagram_edit', { ...file, edits: ESCALATION }]] };
  const tab = await open(admin, '/runs');
  await tab.act('Start a run', { App: 'Permits', Prompt: 'Escalate late reviews', Permission: 'May edit' });
  await tab.see(/^\+.*Escalate to supervisor/);
  await tab.see(/^Running$/);
  last.open();
  await tab.see('Late reviews now escalate.');
  await tab.see(/^Completed$/);
  await tab.follow('Show on the diagram');
  await shape(tab, 'escalate', '.mark-added').waitFor();
  expect((await admin.tool('run_list')).items).toMatchObject([{ appId: file.appId, status: 'completed' }]);
});
