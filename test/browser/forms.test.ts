// The forms that the other files' stories do not pass through. Each is sent as a person would, and its effect is read over the API.
import { furnish, startSurroundings, type Surroundings, type Things } from '../support/furnish.ts';
import { useInstallation } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { until } from '../support/wait.ts';
import { useBrowser, visit } from './browser.ts';

let surroundings: Surroundings;
let things: Things;
let repository: string;
const bpms = useInstallation(async () => (surroundings = await startSurroundings()));
beforeAll(async () => {
  ({
    things,
    urls: { repository },
  } = await furnish(bpms, bpms.operator, surroundings));
}, 120_000);
afterAll(() => surroundings.close());
const open = useBrowser();
const read = (tool: string, input = {}) => bpms.operator.tool(tool, input);

async function openForms(path: string, user = bpms.operator) {
  const tab = await open(user, path);
  /** Presses the button, fills in its dialog if there are values, and gives the answer of the tool that it calls. */
  async function call(tool: string, button: string, values?: Record<string, string | string[]>) {
    const answered = tab.page.waitForResponse(`**/tools/${tool}`);
    await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
    await (values ? tab.act(button, values) : tab.click(button));
    const response = await answered;
    const answer = await response.json();
    if (!response.ok()) throw new Error(`${tool}: ${answer.detail}`);
    return answer;
  }
  return { ...tab, call, go: (to: string) => visit(tab.page, to) };
}

it('hands over, closes and reopens a filing and a task, and deletes a report', async () => {
  const { call, go, page } = await openForms(`/filings/${things.filingNumber}`);
  await call('filing_transfer', 'Transfer', { Owner: things.email });
  await call('filing_close', 'Close filing', { Note: 'Settled' });
  await call('filing_reopen', 'Reopen', {});
  await go(`/tasks/${things.task}`);
  await call('task_close', 'Close task', {});
  await call('task_reopen', 'Reopen', {});
  await call('task_reassign', 'Reassign', { Assignee: things.email });
  await page.waitForURL('/tasks');
  await go(`/reports/${things.report}`);
  await call('report_save', 'Edit', { Name: 'Renamed' });
  await call('report_delete', 'Delete', {});
  await page.getByText('No reports yet').waitFor();

  expect(await read('filing_get', { filingId: things.filing })).toMatchObject({
    status: 'open',
    ownerId: things.member,
  });
  expect(await read('task_get', { taskId: things.task })).toMatchObject({ status: 'open', assigneeId: things.member });
  expect((await read('report_list')).items).toEqual([]);
});

it('reopens what an operation closed, retries its failed row, and reindexes', async () => {
  const { call, go, page } = await openForms('/operations');
  async function result(...form: Parameters<typeof call>) {
    const { operationId } = await call(...form);
    await page.waitForURL(`/operations/${operationId}`);
    return (await endOf(bpms.operator, operationId)).result;
  }
  expect(await result('search_reindex', 'Reindex search', {})).toMatchObject({ failedCount: 0 });
  await go(`/operations/${things.filingsClosed}`);
  expect(await result('operation_retry', 'Retry failed rows', {})).toMatchObject({ succeeded: 0, failedCount: 1 });
  await go(`/operations/${things.filingsClosed}`);
  expect(await result('filing_bulk_reopen', 'Reopen all', {})).toMatchObject({ succeeded: 1, failedCount: 0 });
});

it('changes an account and the time zone', async () => {
  const { id: userId, roleId } = await bpms.newUser(bpms.operator, ['tasks.read']);
  const { call, go, page } = await openForms(`/users/${userId}`);
  await call('user_rename', 'Rename', { Name: 'A clerk' });
  await call('user_disable', 'Disable', {});
  await call('user_enable', 'Enable');
  await call('user_set_roles', 'Change roles', { Roles: ['Administrator'] });
  await go('/controls');
  await call('calendar_set', 'Change', { 'Time zone': 'America/Bogota' });
  await page.getByText('at midnight in America/Bogota').waitFor();

  expect(await read('user_get', { userId })).toMatchObject({
    name: 'A clerk',
    disabled: false,
    roleIds: expect.arrayContaining([roleId, (await read('account_get')).roles[0].id]),
  });
});

it('sets and removes own secrets, and shows and replaces the webhook secret', async () => {
  const { call, go, page, see } = await openForms('/account');
  const stored = async () => [
    (await read('provider_key_get')).provider,
    (await read('mount_credential_list')).items[0].isSet,
  ];
  await call('provider_key_set', 'Set key', { 'API key': 'own-key' });
  await call('mount_credential_clear', 'Remove');
  expect(await stored()).toEqual(['own', false]);
  await call('provider_key_clear', 'Remove key');
  await call('mount_credential_set', 'Set', { Secret: 'own-secret' });
  expect(await stored()).toEqual([null, true]);

  await go('/tokens');
  const { secret } = await call('webhook_secret_get', 'Show secret', {});
  await see(secret);
  await page.keyboard.press('Escape');
  await call('webhook_secret_rotate', 'Replace secret', {});
  const replaced = (await read('webhook_secret_get')).secret;
  await see(replaced);
  expect(replaced).not.toBe(secret);
});

it('restricts, opens, reindexes, removes and adds a repository', async () => {
  const { call, go, page } = await openForms('/knowledge');
  const setup = () => read('knowledge_setup_get');
  await call('knowledge_access_restrict', 'Restrict', { Roles: ['Administrator'] });
  expect((await setup()).rules).toMatchObject([{ scope: 'repo', name: things.repo }]);
  await call('knowledge_access_open', 'Lift rule', {});
  await endOf(bpms.operator, (await call('knowledge_source_reindex', 'Reindex')).operationId);
  await page.waitForURL('/operations/*');
  await go('/knowledge');
  await call('knowledge_source_remove', 'Remove', {});
  const source = { Project: 'town', 'Repository name': 'town/docs', 'Address for cloning': repository };
  await endOf(bpms.operator, (await call('knowledge_source_add', 'Add repository', source)).operationId);
  expect(await setup()).toMatchObject({ sources: [{ repo: 'town/docs', commitSha: expect.any(String) }], rules: [] });
});

it('follows up a run, sends its webhook again, and starts one whose list of branches was emptied', async () => {
  const { call, go, page, click, fill } = await openForms(`/runs/${things.run}`);
  await call('webhook_redeliver', 'Send again');
  await until(() => surroundings.receiver.requests.length === 2);
  await call('run_message_send', 'Follow up', { Prompt: 'And then?' });
  await page.getByText('Hello.').waitFor();

  await go(`/runs?appId=${things.app}`);
  await click('Start a run');
  await fill({ Prompt: 'Look around.' });
  await page.getByRole('dialog').getByLabel('Branches').and(page.locator('input')).pressSequentially('draft,');
  await page.keyboard.press('Backspace');
  await click('Start');
  await page.getByText('Read only, on all branches').waitFor();
  await page.getByText('Completed', { exact: true }).waitFor();
});

it('writes and deletes the files and branches of an app, renames it and deletes it', async () => {
  const { appId } = await read('app_create', { name: 'Permits' });
  const { call, go, page, follow } = await openForms(`/apps/${appId}`);
  await call('app_rename', 'Rename', { Name: 'Licences' });
  await call('app_file_write', 'New document', { Path: 'policy.md', Text: 'First' });
  await follow('policy.md');
  await call('app_file_write', 'Edit text', { Text: 'Second' });
  expect((await read('app_file_read', { appId, path: 'policy.md' })).content).toBe('Second');
  await page.getByText('+Second').waitFor();
  await call('app_file_delete', 'Delete', {});
  await call('app_branch_create', 'New branch', { Name: 'draft' });
  await call('app_branch_delete', 'Delete branch', {});
  await go(`/apps/${appId}`);
  expect(await read('app_get', { appId })).toMatchObject({ name: 'Licences', branches: [{ name: 'main' }] });
  expect((await read('app_file_list', { appId })).items).toEqual([]);
  await call('app_delete', 'Delete app', {});
  await page.waitForURL('/apps');
  expect((await read('app_list')).items).toMatchObject([{ appId: things.app }]);
});

it('deletes a chat of the assistant', async () => {
  const { page, click } = await openForms(`/studio/${things.chat}`);
  page.once('dialog', (question) => question.accept());
  await click('Delete chat');
  await page.getByText('Describe a process, or a change').waitFor();
  expect((await bpms.operator.ok('GET', '/assistant/conversations')).items).toEqual([]);
});

it('edits and deletes a role, and removes the choice of a model', async () => {
  const admin = await bpms.newTenant();
  await admin.tool('role_create', { name: 'Clerks', authorities: [] });
  await admin.tool('provider_set', { provider: 'own', model: 'scripted', apiKey: 'tenant-key' });
  const { call, go } = await openForms('/roles', admin);
  await call('role_update', 'Edit', { Authorities: ['tasks.read'] });
  expect((await admin.tool('role_list')).items[1]).toMatchObject({ name: 'Clerks', authorities: ['tasks.read'] });
  await call('role_delete', 'Delete', {});
  await go('/model');
  await call('provider_clear', 'Remove', {});
  expect([(await admin.tool('role_list')).items.length, (await admin.tool('provider_get')).source]).toEqual([
    1,
    'installation',
  ]);
});
