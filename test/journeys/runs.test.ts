import { randomUUID } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { readEvents } from '../support/client.ts';
import { erase } from '../support/erase.ts';
import { useInstallation } from '../support/installation.ts';
import { runBpms } from '../support/process.ts';
import { AGENTS, DIAGRAM, FIRST_EDITS, inTurn, startReceiver, workspaceToken } from '../support/runs.ts';
import { gate, until } from '../support/wait.ts';

const bpms = useInstallation({
  env: { BPMS_AGENT_MODELS: 'larger' },
  config: {
    work: { lease: '3s' },
    webhooks: { 'allow-private': true, 'retry-delays': ['50ms', '50ms'] },
    erasure: { settle: '10ms' },
    limits: { 'concurrent-runs-per-tenant': 1, 'queued-runs-per-tenant': 2, 'run-steps': 8 },
  },
});

const receivers = [];
const receiver = async (...statuses: number[]) => receivers[receivers.push(await startReceiver(...statuses)) - 1];
afterAll(() => receivers.forEach(({ close }) => close()));

const call = (name: string, input: unknown) => ({ calls: [[name, input]] as [string, unknown][] });
const failure = ({ status, body }) => [status, body.code];
const codesOf = ({ history }) =>
  history.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content).error?.code ?? 'ok');

/** A tenant with an app that has one diagram, on the branches main and draft. */
async function workspace() {
  const admin = await bpms.newTenant();
  const { appId, projectId } = await admin.tool('app_create', { name: 'Orders' });
  await admin.tool('app_diagram_edit', { appId, path: DIAGRAM, edits: FIRST_EDITS });
  await admin.tool('app_branch_create', { appId, branch: 'draft' });
  const read = async (branch: string, path = DIAGRAM) => admin.tool('app_file_read', { appId, branch, path });
  const rename = (branch: string, name: string) => ({
    appId,
    branch,
    path: DIAGRAM,
    edits: [{ op: 'rename', id: 'approve', name }],
  });
  return { admin, appId, projectId, read, rename, api: await workspaceToken(admin, appId) };
}

/** Holds the model's answers until the gate opens. */
function holdModel() {
  const held = gate();
  const asked = [];
  bpms.model.script = async (request) => {
    asked.push(request);
    await held.opened;
    return `Answer to ${request.question}`;
  };
  return { ...held, asked };
}

describe('an app', () => {
  it('merges file by file, and merges nothing until a conflict is resolved', async () => {
    const { admin, appId, read, rename } = await workspace();
    await admin.tool('app_diagram_edit', rename('draft', 'Approve twice'));
    await admin.tool('app_diagram_edit', rename('main', 'Approve once'));
    await admin.tool('app_file_write', { appId, branch: 'draft', path: 'notes.md', content: 'Ação\n' });

    expect((await admin.tool('app_branch_diff', { appId, branch: 'draft' })).files).toEqual([
      { path: DIAGRAM, change: 'changed', conflict: true },
      { path: 'notes.md', change: 'added', conflict: false },
    ]);
    await expect(admin.tool('app_branch_merge', { appId, branch: 'draft' })).rejects.toMatchObject({
      code: 'app.merge-conflict',
      detail: expect.stringContaining(DIAGRAM),
    });
    await expect(read('main', 'notes.md')).rejects.toMatchObject({ code: 'app.file-not-found' });

    const resolutions = [{ path: DIAGRAM, keep: 'target' }];
    expect(await admin.tool('app_branch_merge', { appId, branch: 'draft', resolutions })).toEqual({
      changed: ['notes.md'],
    });
    expect((await read('main')).content).toContain('Approve once');
    expect((await read('main', 'notes.md')).content).toBe('Ação\n');
  });

  it('is renamed and deleted by a person but not by a run, whose history outlasts it', async () => {
    const { admin, api, appId } = await workspace();
    bpms.model.script = inTurn(call('app_rename', { appId, name: 'Mine' }), call('app_delete', { appId }));
    const run = await api.run({ permission: 'allow_edits' });
    expect(codesOf(run)).toEqual(['tool.not-permitted', 'tool.not-permitted']);

    const names = async () => (await admin.tool('app_list', {})).items.map(({ name }) => name);
    await admin.tool('app_rename', { appId, name: 'Sales' });
    expect([await names(), (await admin.tool('app_get', { appId })).name]).toEqual([['Sales'], 'Sales']);

    const remove = (key: string) =>
      admin.request('DELETE', `/api/v1/apps/${appId}`, undefined, { headers: { 'idempotency-key': key } });
    expect([(await remove('a')).status, (await remove('a')).status, (await remove('b')).status]).toEqual([
      204, 204, 404,
    ]);
    expect([await names(), await api.get(run.agentId)]).toEqual([[], run]);
    const followUp = await api.request('POST', `${AGENTS}/${run.agentId}/messages`, { prompt: 'More.' });
    expect(failure(followUp)).toEqual([404, 'app.not-found']);
  });

  it('keeps every version, and refuses a stale write, a broken diagram and an edit that adds errors', async () => {
    const { admin, appId, read, rename } = await workspace();
    const file = { appId, path: DIAGRAM };
    const first = await read('main');
    const { version } = await admin.tool('app_diagram_edit', rename('main', 'Check'));
    const tried = (tool: string, input: object) =>
      admin.request('POST', `/api/v1/tools/${tool}`, { ...file, ...input });

    expect([
      failure(await tried('app_file_write', { content: first.content, baseVersion: first.version })),
      failure(await tried('app_file_write', { content: '<definitions' })),
      failure(await tried('app_file_write', { path: '../x.md', content: '' })),
      failure(await tried('app_diagram_edit', { edits: [{ op: 'remove', id: 'start' }] })),
    ]).toEqual([
      [409, 'app.version-conflict'],
      [400, 'bpmn.malformed'],
      [400, 'core.validation-failed'],
      [422, 'app.edit-rejected'],
    ]);
    expect((await admin.tool('app_file_history', file)).items.map((item) => item.version)).toEqual([version, 1]);
    expect(await admin.tool('app_file_read', { ...file, version: 1 })).toEqual(first);
    expect(await admin.tool('app_file_diff', file)).toEqual({
      version,
      previousVersion: 1,
      elements: { added: [], removed: [], changed: ['approve'] },
      patch: expect.stringMatching(/^\+.*name="Check"/m),
    });
  });

  it('applies edits once for one Idempotency-Key, and all of those that arrive together', async () => {
    const { admin, appId, read } = await workspace();
    const edit = (edits: object[], key: string) =>
      admin.ok(
        'POST',
        `/api/v1/apps/${appId}/file/edits`,
        { path: 'new.bpmn', edits },
        { headers: { 'idempotency-key': key } },
      );
    const first = await edit(FIRST_EDITS, 'first');
    expect(await edit(FIRST_EDITS, 'first')).toEqual(first);

    const ids = ['start', 'approve', 'end'];
    await Promise.all(ids.map((id) => edit([{ op: 'rename', id, name: `Renamed ${id}` }], id)));
    expect((await read('main', 'new.bpmn')).content.match(/Renamed \w+/g)).toEqual(ids.map((id) => `Renamed ${id}`));
  });
});

describe('the public agents API', () => {
  it("accepts a run with the contract's fields, and reports it with its history", async () => {
    const { api, appId, projectId } = await workspace();
    bpms.model.script = inTurn({ text: 'Looking.', ...call('app_get', { appId }) });

    const { status, body } = await api.request('POST', AGENTS, api.body({ model: 'larger', userEmail: null }));
    const { agentId } = body;
    const time = expect.closeTo(Date.now(), -6);
    const summary = { agentId: expect.any(String), kind: 'agent', appId, projectId, createdAt: time };
    expect([status, body]).toEqual([202, { ...summary, status: 'queued' }]);

    const item = (sequence: number, role: string, content: unknown, more = {}) => ({
      ...{ id: `${agentId}:${sequence}`, sequence, role, content, createdAt: time },
      ...{ toolName: null, toolParameters: null, isError: false, ...more },
    });
    expect(await api.end(agentId)).toEqual({
      ...summary,
      ...{ status: 'completed', projectName: 'Orders', model: 'larger', reasoningEffort: 'medium' },
      ...{ permission: 'read_only', permittedBranches: null, lastError: null, lastErrorCode: null },
      ...{ updatedAt: time, completedAt: time, pendingConfirmation: null, changes: [] },
      usage: { inputTokens: 40, outputTokens: 10 },
      history: [
        item(1, 'user', 'Go.'),
        item(2, 'assistant', 'Looking.'),
        item(3, 'tool', expect.stringContaining('draft'), { toolName: 'app_get', toolParameters: { appId } }),
        item(4, 'assistant', 'Done.'),
      ],
    });
    expect(bpms.model.calls.at(-1).body).toMatchObject({ model: 'larger', reasoning_effort: 'medium' });
    expect((await api.ok('GET', `${AGENTS}/${agentId}?historyLimit=1`)).history).toEqual([
      item(4, 'assistant', 'Done.'),
    ]);
    expect((await api.ok('GET', `${AGENTS}?status=completed`)).items).toEqual([
      { ...summary, status: 'completed', projectName: 'Orders', model: 'larger', updatedAt: time },
    ]);
    const { paths } = await api.ok('GET', '/api/public/v1/openapi.json');
    expect(paths[AGENTS].post.requestBody.content['application/json'].schema.required.sort()).toEqual([
      'appId',
      'model',
      'prompt',
    ]);
    await api.run({ reasoningEffort: 'high' });
    expect(bpms.model.calls.at(-1).body.reasoning_effort).toBe('high');
  });

  it('refuses a bad request and queues nothing', async () => {
    const { api } = await workspace();
    const post = (fields: object) => api.request('POST', AGENTS, api.body(fields));
    expect((await post({ model: 'other' })).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining('scripted, larger'),
    });
    expect((await post({ model: undefined })).body.detail).toContain('GET /api/public/v1/models');
    for (const fields of [
      { model: undefined },
      { prompt: ' ' },
      { permission: 'all' },
      { permitedBranches: ['draft'] },
      { completionWebhookUrl: 'ftp://127.0.0.1/hook' },
    ])
      expect([fields, ...failure(await post(fields))]).toEqual([fields, 400, 'core.validation-failed']);
    expect(failure(await post({ appId: 'no-such-app' }))).toEqual([404, 'app.not-found']);
    expect(failure(await post({ prompt: 'x'.repeat(200_001) }))).toEqual([413, 'core.too-large']);
    expect(failure(await api.request('GET', `${AGENTS}/${randomUUID()}?historyLimit=501`))).toEqual([
      400,
      'core.validation-failed',
    ]);
    expect((await api.ok('GET', AGENTS)).items).toEqual([]);
  });

  it('takes only workspace tokens, each within its tenant, user, projects and authorities', async () => {
    const { admin, api, appId } = await workspace();
    bpms.model.script = inTurn(call('app_get', { appId }));
    const { agentId } = await api.run();
    const other = await admin.tool('app_create', { name: 'Other' });
    const elsewhere = await workspaceToken(admin, appId, { projectIds: [other.projectId] });
    const weak = await workspaceToken(admin, appId, { authorities: [] });
    const reader = await workspaceToken(admin, appId, { authorities: ['apps.read'] });
    const colleague = await workspaceToken(await bpms.newUser(admin, ['apps.read', 'apps.edit']), appId);
    const foreign = await workspaceToken(await bpms.newTenant(), appId);

    expect(api.token).toMatch(/^bp_/);
    expect((await api.request('GET', '/api/v1/apps')).status).toBe(401);
    expect((await admin.request('GET', AGENTS)).status).toBe(401);
    for (const stranger of [elsewhere, colleague, foreign]) {
      expect(failure(await stranger.request('GET', `${AGENTS}/${agentId}`))).toEqual([404, 'run.not-found']);
      expect(failure(await stranger.request('POST', `${AGENTS}/${agentId}/cancel`))).toEqual([404, 'run.not-found']);
      expect((await stranger.ok('GET', AGENTS)).items).toEqual([]);
    }
    for (const stranger of [elsewhere, foreign])
      expect(failure(await stranger.request('POST', AGENTS, api.body()))).toEqual([404, 'app.not-found']);
    expect(failure(await reader.request('GET', `${AGENTS}/${agentId}`))).toEqual([403, 'core.authority-required']);
    expect((await (await workspaceToken(admin, appId)).get(agentId)).status).toBe('completed');
    expect(codesOf(await weak.run())).toEqual(['core.authority-required']);
  });

  it('starts one run for one Idempotency-Key', async () => {
    const { api } = await workspace();
    bpms.model.script = inTurn();
    const post = (prompt: string) =>
      api.request('POST', AGENTS, api.body({ prompt }), { headers: { 'idempotency-key': 'k' } });
    const [first, second] = await Promise.all([post('Once.'), post('Once.')]);
    expect(second.body.agentId).toBe(first.body.agentId);
    expect(failure(await post('Else.'))).toEqual([422, 'core.idempotency-key-reused']);
    expect((await api.end(first.body.agentId)).history.map(({ content }) => content)).toEqual(['Once.', 'Done.']);
  });

  it('queues a follow-up behind the current prompt, and streams both', async () => {
    const { admin, api } = await workspace();
    const model = holdModel();
    const agentId = await api.start({ prompt: 'one', permittedBranches: ['draft'] });
    await until(() => model.asked.length === 1);
    const followUp = await api.request('POST', `${AGENTS}/${agentId}/messages`, {
      prompt: 'two',
      permission: 'allow_edits',
    });
    expect([followUp.status, followUp.body.status]).toEqual([202, 'running']);

    const events = [];
    const stream = await api.send('GET', `${AGENTS}/${agentId}/events`, undefined, {
      headers: { 'last-event-id': '1' },
    });
    for await (const event of readEvents(stream)) {
      events.push(event);
      model.open();
    }
    expect(events.filter(({ event }) => event === 'message').map(({ id, data }) => [id, data.content])).toEqual([
      ['2', 'two'],
      ['3', 'Answer to one'],
      ['4', 'Answer to two'],
    ]);
    expect(events.at(-1)).toMatchObject({
      event: 'done',
      data: { status: 'completed', permission: 'allow_edits', permittedBranches: ['draft'] },
    });
    expect(model.asked[1].body.messages.slice(1).map(({ content }) => content)).toEqual([
      'one',
      'Answer to one',
      'two',
    ]);
    expect(model.asked.map(({ tools }) => tools.includes('app_file_write'))).toEqual([false, true]);
    await until(async () => (await admin.audit('tool=run_prompt')).length === 2);
    expect((await admin.tool('usage_report')).items).toMatchObject([{ turns: 2, inputTokens: 40, outputTokens: 10 }]);
  });

  it('queues runs past the concurrency limit, refuses with a full queue, and lets a cancel free a place', async () => {
    const { api } = await workspace();
    const [model, hook] = [holdModel(), await receiver()];
    const running = await api.start();
    await until(() => model.asked.length === 1);
    const queued = [await api.start({ completionWebhookUrl: hook.url }), await api.start()];
    expect(failure(await api.request('POST', AGENTS, api.body()))).toEqual([409, 'run.queue-full']);
    expect((await api.get(queued[0])).status).toBe('queued');

    expect((await api.ok('POST', `${AGENTS}/${queued[0]}/cancel`)).status).toBe('error');
    await until(() => hook.requests.length === 1);
    expect(hook.payloads()).toMatchObject([
      { type: 'agent.error', data: { agentId: queued[0], lastErrorCode: 'run.cancelled' } },
    ]);
    const last = await api.start();
    model.open();
    for (const agentId of [running, queued[1], last]) expect((await api.end(agentId)).status).toBe('completed');
    expect(model.asked).toHaveLength(3);
  });

  it("uses a member's key only with their consent", async () => {
    const { admin, api, appId } = await workspace();
    const member = await bpms.newUser(admin, []);
    const post = (userEmail: string) => api.request('POST', AGENTS, api.body({ userEmail }));
    const missing = [403, 'missing_provider_credentials'];
    expect(failure(await post('nobody@example.com'))).toEqual([403, 'user_not_workspace_member']);
    expect(failure(await post(member.email))).toEqual(missing);
    await member.tool('provider_key_set', { apiKey: 'member-key' });
    expect(failure(await post(member.email))).toEqual(missing);

    await member.tool('provider_key_set', { apiKey: 'member-key', allowWorkspaceTokens: true });
    bpms.model.script = inTurn(call('app_get', { appId }));
    expect(codesOf(await api.run({ userEmail: member.email.toUpperCase() }))).toEqual(['ok']);
    expect(bpms.model.calls.at(-1).headers.authorization).toBe('Bearer member-key');
  });
});

describe('a run', () => {
  it('edits a diagram on a permitted branch, and is refused and audited on every way to another', async () => {
    const { admin, api, appId, read, rename } = await workspace();
    const { version: onMain } = await admin.tool('app_diagram_edit', rename('main', 'Private'));
    const other = await admin.tool('app_create', { name: 'Other' });
    const before = await read('main');
    const draft = { appId, branch: 'draft', path: DIAGRAM };
    const attempts: [string, unknown, string][] = [
      ['app_diagram_edit', rename('draft', 'Sign off'), 'ok'],
      ['app_diagram_edit', rename('main', 'Sign off'), 'app.not-permitted'],
      ['app_file_read', { appId, path: DIAGRAM }, 'app.not-permitted'],
      ['app_file_read', { ...draft, version: onMain }, 'app.file-not-found'],
      ['app_file_diff', { ...draft, base: 'main' }, 'app.not-permitted'],
      ['app_branch_merge', { appId, branch: 'draft' }, 'app.not-permitted'],
      ['app_branch_create', { appId, branch: 'copy', from: 'draft' }, 'app.not-permitted'],
      ['app_file_write', { ...draft, appId: other.appId, content: '' }, 'app.not-permitted'],
      ['app_create', { name: 'Mine' }, 'tool.not-permitted'],
      ['run_start', api.body({ permission: 'allow_edits' }), 'tool.not-permitted'],
      ['run_list', {}, 'tool.not-permitted'],
      ['confirmation_get', { confirmationId: randomUUID() }, 'tool.not-permitted'],
      ['api_token_create', { name: 'Mine', authorities: [] }, 'core.session-required'],
      ['app_list', {}, 'ok'],
      ['app_get', { appId }, 'ok'],
    ];
    bpms.model.script = inTurn({ calls: attempts.map(([name, input]) => [name, input]) });

    const run = await api.run({ permission: 'allow_edits', permittedBranches: ['draft'] });
    expect(codesOf(run)).toEqual(attempts.map(([, , code]) => code));
    const [{ items }, { branches }] = bpms.model.calls.at(-1).results.slice(-2);
    expect([items.map(({ name }) => name), branches]).toEqual([['Orders'], [{ name: 'draft', files: 1 }]]);
    expect(await read('main')).toEqual(before);
    const edited = await read('draft');
    expect(edited.content).toContain('name="Sign off"');
    expect(run.changes).toEqual([{ branch: 'draft', path: DIAGRAM, version: edited.version }]);
    expect(await admin.audit('tool=app_diagram_edit&outcome=refused')).toMatchObject([
      { actor: admin.id, surface: 'run', code: 'app.not-permitted' },
    ]);
  });

  it('changes nothing when read-only, whatever the model asks for', async () => {
    const { admin, appId, read, rename } = await workspace();
    const { authorities } = (await admin.tool('role_list')).items[0];
    const api = await workspaceToken(admin, appId, { authorities });
    const changing = (await admin.ok('GET', '/api/v1/tools')).items.filter(({ behavior }) => behavior !== 'read-only');
    const before = await read('main');
    const calls = changing.map(({ name }) => [name, rename('main', 'Changed')]);
    bpms.model.script = inTurn({ calls });

    const codes = codesOf(await api.run());
    expect(codes).toHaveLength(changing.length);
    expect(new Set(codes)).toEqual(new Set(['tool.not-permitted', 'core.session-required']));
    expect(changing.filter(({ name }) => bpms.model.calls.at(-1).tools.includes(name))).toEqual([]);
    expect(await read('main')).toEqual(before);
    expect((await admin.audit('outcome=started')).filter(({ surface }) => surface === 'run')).toEqual([]);
  });

  it('waits for approval without a worker, and goes on with the outcome', async () => {
    const { admin, api, appId } = await workspace();
    const deletion = call('app_branch_delete', { appId, branch: 'draft' });
    bpms.model.script = (request) => (request.question === 'Go.' ? inTurn(deletion, deletion)(request) : 'Other.');
    const agentId = await api.start({ permission: 'allow_edits' });
    const { status, pendingConfirmation: first } = await api.when(agentId, (run) => run.pendingConfirmation);

    expect([status, first.tool]).toEqual(['running', 'app_branch_delete']);
    expect((await admin.tool('notification_list')).items).toMatchObject([
      { type: 'run.approval-required', url: first.url },
    ]);
    expect((await api.run({ prompt: 'Meanwhile.' })).status).toBe('completed');

    await admin.tool('confirmation_decline', { confirmationId: first.confirmationId });
    const { pendingConfirmation: second } = await api.when(
      agentId,
      (run) => run.pendingConfirmation && run.history.length > 1,
    );
    await admin.tool('confirmation_approve', { confirmationId: second.confirmationId });
    expect(codesOf(await api.end(agentId))).toEqual(['run.approval-declined', 'ok']);
    expect((await admin.tool('app_get', { appId })).branches).toEqual([{ name: 'main', files: 1 }]);
  });

  it('withdraws its request for approval when cancelled, and can be continued', async () => {
    const { admin, api, appId } = await workspace();
    bpms.model.script = inTurn(call('app_file_delete', { appId, path: DIAGRAM }));
    const agentId = await api.start({ permission: 'allow_edits' });
    const { confirmationId } = (await api.when(agentId, (run) => run.pendingConfirmation)).pendingConfirmation;

    await admin.tool('run_cancel', { agentId });
    await expect(admin.tool('confirmation_approve', { confirmationId })).rejects.toMatchObject({ status: 409 });
    expect(await api.get(agentId)).toMatchObject({ status: 'error', pendingConfirmation: null });

    bpms.model.script = inTurn();
    await api.ok('POST', `${AGENTS}/${agentId}/messages`, { prompt: 'Never mind.' });
    expect(await api.end(agentId)).toMatchObject({ status: 'completed', lastError: null, changes: [] });
    expect(bpms.model.calls.at(-1).body.messages.map(({ role }) => role)).toEqual([
      'system',
      'user',
      'assistant',
      'tool',
      'user',
    ]);
  });

  it('starts no tool after a cancel, and hangs up on the model', async () => {
    const { admin, api, rename } = await workspace();
    const [asked, hungUp] = [gate(), gate()];
    bpms.model.script = async ({ closed }) => {
      asked.open();
      await closed.then(hungUp.open);
      return call('app_diagram_edit', rename('main', 'Late'));
    };
    const agentId = await api.start({ permission: 'allow_edits' });
    await asked.opened;
    await api.ok('POST', `${AGENTS}/${agentId}/cancel`);
    await hungUp.opened;

    const records = await until(() => admin.audit('tool=run_prompt').then((found) => found.length > 0 && found));
    expect(records).toMatchObject([{ outcome: 'failed', code: 'run.cancelled' }]);
    expect(await api.get(agentId)).toMatchObject({ status: 'error', lastError: 'The run was cancelled.', changes: [] });
  });

  it('ends at its step limit, when the provider fails, and once its token is revoked', async () => {
    const { admin, api, appId, rename } = await workspace();
    bpms.model.script = () => call('app_get', { appId });
    const endless = await api.run();
    expect([endless.status, endless.lastErrorCode, codesOf(endless).length]).toEqual(['error', 'run.step-limit', 8]);

    bpms.model.script = () => ({ status: 400 });
    expect((await api.run()).lastErrorCode).toBe('agent.provider-failed');

    bpms.model.script = async () => {
      await admin.tool('api_token_revoke', { tokenId: api.id });
      return call('app_diagram_edit', rename('main', 'Late'));
    };
    const agentId = await api.start({ permission: 'allow_edits' });
    const ended = await until(() => admin.tool('run_get', { agentId }).then((run) => run.completedAt && run));
    expect(ended).toMatchObject({ lastErrorCode: 'core.authentication-required', changes: [] });
    expect((await api.request('GET', AGENTS)).status).toBe(401);
  });

  it('is charged for a step that its journal could not take', async () => {
    const { admin, api } = await workspace();
    bpms.model.script = () => 'x'.repeat(1_100_000);
    expect((await api.run()).lastErrorCode).toBe('core.too-large');
    expect((await admin.tool('usage_report')).total).toMatchObject({ inputTokens: 20, outputTokens: 5 });
  });

  it('goes on from its journal after its runner is killed', async () => {
    const { api, rename } = await workspace();
    const [asked, hook] = [gate(), await receiver()];
    const script = inTurn(...['First', 'Second'].map((name) => call('app_diagram_edit', rename('main', name))));
    bpms.model.script = (request) => {
      if (request.results.length === 0)
        return { ...call('app_diagram_edit', rename('main', 'First')), reasoning: 'Opaque.' };
      asked.open();
      return request.closed.then(() => 'Lost.');
    };
    const agentId = await api.start({ permission: 'allow_edits', completionWebhookUrl: hook.url });
    await asked.opened;
    await bpms.kill('SIGKILL', 'agent-runner');
    bpms.model.calls.length = 0;
    bpms.model.script = script;
    await bpms.start();

    const run = await api.end(agentId);
    expect([run.status, codesOf(run), run.changes.length]).toEqual(['completed', ['ok', 'ok'], 2]);
    expect(bpms.model.calls.map(({ results }) => results.length)).toEqual([1, 2]);
    expect(bpms.model.calls[0].body.messages[2].reasoning_content).toBe('Opaque.');
    await until(() => hook.requests.length === 1);
  }, 120_000);
});

describe('a completion webhook', () => {
  it('verifies with the standardwebhooks library after failing twice, and again after a rotation', async () => {
    const { admin, api, appId, projectId } = await workspace();
    const hook = await receiver(500, 503);
    bpms.model.script = inTurn();
    const { agentId, completedAt } = await api.run({ completionWebhookUrl: hook.url });
    const [delivery] = await until(async () => {
      const { items } = await admin.tool('webhook_delivery_list', { subjectId: agentId, status: 'delivered' });
      return items.length > 0 && items;
    });
    const { deliveryId } = delivery;
    const verify = ({ secret }) => new Webhook(secret).verify(hook.requests.at(-1).body, hook.requests.at(-1).headers);

    const first = await admin.tool('webhook_secret_get');
    const data = { agentId, promptId: expect.any(String), status: 'completed', appId, projectId, completedAt };
    const payload = {
      type: 'agent.completed',
      timestamp: new Date(completedAt).toISOString(),
      data: { ...data, lastError: null, lastErrorCode: null },
    };
    expect(verify(first)).toEqual(payload);
    expect(hook.requests.map(({ headers }) => headers['webhook-id'])).toEqual([deliveryId, deliveryId, deliveryId]);
    const { attempts } = await admin.tool('webhook_delivery_get', { deliveryId });
    expect(attempts.map(({ result }) => result)).toEqual(['500', '503', '204']);

    async function rotateAndRedeliver(input: object) {
      const secret = await admin.tool('webhook_secret_rotate', input);
      const { length } = hook.requests;
      await until(async () => (await admin.tool('webhook_delivery_get', { deliveryId })).status === 'delivered');
      await admin.tool('webhook_redeliver', { deliveryId });
      await until(() => hook.requests.length > length);
      return secret;
    }
    const second = await rotateAndRedeliver({});
    expect([verify(first), verify(second)]).toEqual([payload, payload]);
    const third = await rotateAndRedeliver({ overlapHours: 0 });
    expect(verify(third)).toEqual(payload);
    for (const secret of [first, second, await bpms.operator.tool('webhook_secret_get')])
      expect(() => verify(secret)).toThrow('No matching signature');
  });

  it('is given up after the last retry, and is hidden from other members', async () => {
    const { admin, api } = await workspace();
    const hook = await receiver(500, 302, 500);
    bpms.model.script = inTurn();
    await api.run({ completionWebhookUrl: hook.url });
    const failed = await until(async () => (await admin.tool('webhook_delivery_list', { status: 'failed' })).items[0]);
    expect(failed).toMatchObject({ attempts: 3, lastResult: '500' });

    const member = await bpms.newUser(admin, []);
    expect((await member.tool('webhook_delivery_list')).items).toEqual([]);
    await expect(member.tool('webhook_redeliver', { deliveryId: failed.deliveryId })).rejects.toMatchObject({
      status: 404,
    });
  });
});

it('erases the runs and deliveries of an erased member', async () => {
  const { admin, appId } = await workspace();
  const member = await bpms.newUser(admin, ['apps.read', 'apps.edit']);
  const hook = await receiver();
  bpms.model.script = inTurn();
  const { agentId } = await (await workspaceToken(member, appId)).run({ completionWebhookUrl: hook.url });
  await until(() => hook.requests.length === 1);
  expect((await admin.tool('run_get', { agentId })).history).toHaveLength(2);

  await erase(admin, member.id);
  await expect(admin.tool('run_get', { agentId })).rejects.toMatchObject({ code: 'run.not-found' });
  expect([(await admin.tool('run_list')).items, (await admin.tool('webhook_delivery_list')).items]).toEqual([[], []]);
});

it('bpms run --wait prints the answer, and exits with 1 for a run that fails', async () => {
  const { admin, api, appId } = await workspace();
  const run = (token: string) =>
    runBpms(['run', '--app', appId, '--wait', 'Go.'], { BPMS_URL: bpms.url, BPMS_TOKEN: token });
  bpms.model.script = inTurn(call('app_get', { appId }));
  expect(await run(api.token)).toEqual({ code: 0, output: expect.stringMatching(/^(?=.*^app_get$)(?=.*^Done\.$)/ms) });
  bpms.model.script = () => ({ status: 400 });
  expect(await run(admin.token)).toEqual({ code: 1, output: expect.stringContaining('The provider refused') });
});
