import { createRepository, startGitServer, type Files } from '@bpms/knowledge/testing';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deleteBlobs } from '../support/blobs.ts';
import { client, type Client } from '../support/client.ts';
import { askAssistant } from '../support/editor.ts';
import { useInstallation } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { callsTool, startScriptedModel } from '../support/scripted-model.ts';
import { gate, until } from '../support/wait.ts';

const TOKEN = 'git-token-for-the-test';
const root = mkdtempSync(join(tmpdir(), 'repositories-'));
const gitServer = await startGitServer(root, TOKEN);
const ownProvider = await startScriptedModel();
const app = useInstallation({
  env: { BPMS_AGENT_EMBEDDING_MODEL: 'embedder' },
  config: {
    knowledge: {
      'local-roots': [{ path: root, tenant: '*' }],
      'allow-private': [{ origin: gitServer.url, tenant: '*' }],
      'sweep-interval': '500ms',
    },
    assistant: { anonymous: { tenant: 'kiosk', role: 'Guest' } },
    agent: { providers: { own: { type: 'openai', 'base-url': ownProvider.url, 'allow-private': true } } },
  },
});
afterEach(() => {
  app.model.embed = () => [1];
});
afterAll(async () => {
  gitServer.close();
  await ownProvider.close();
  rmSync(root, { recursive: true });
});

const PAYMENTS = {
  'README.md': '# Payments\n\nMoves money.\n',
  'docs/adr/0001-retry.md': '# Retry policy\n\n## Decision\n\nWe retry three times.\n',
  'src/Pay.cs': 'class PayService {\n  void RetryCharge() {}\n}\n',
  'refund.bpmn':
    '<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL">\n<process id="refund" name="Refund"><userTask id="t" name="Approve the amount"/></process>\n</definitions>',
  'node_modules/retry/index.js': 'function retry() {}',
  '.env': 'RETRY=1',
};

const DECISION = '# Use queues\n\n## Context\n\nLoad.\n\n## Decision\n\nYes.\n\n## Consequences\n\nLag.\n';

const ask = (user: Client, call: string) => user.request('GET', `/api/ai/knowledge/${call}`);
const read = (user: Client, call: string) => user.ok('GET', `/api/ai/knowledge/${call}`);
const found = async (user: Client, call: string) => (await read(user, call)).map(({ path, line }) => `${path}:${line}`);
const run = async (user: Client, tool: string, input: object) =>
  endOf(user, (await user.tool(tool, input)).operationId);
const reindex = (user: Client, repo = 'bank/payments') => run(user, 'knowledge_source_reindex', { repo });

async function addSource(admin: Client, files: Files, input: object = {}) {
  const repository = createRepository(join(root, randomUUID()));
  const commitSha = repository.commit(files);
  const source = { project: 'payments', repo: 'bank/payments', url: repository.folder, ...input };
  expect(await run(admin, 'knowledge_source_add', source)).toMatchObject({ status: 'completed' });
  return { ...repository, commitSha };
}

it("serves the editor's five calls with their exact rows, audits them, and lets the agent search", async () => {
  const admin = await app.newTenant();
  const { commitSha } = await addSource(admin, PAYMENTS);
  const at = { project: 'payments', repo: 'bank/payments', branch: 'main', commitSha };
  const adr = { ...at, path: 'docs/adr/0001-retry.md', kind: 'adr', symbol: null };
  const code = { ...at, path: 'src/Pay.cs', kind: 'code' };

  expect(await read(admin, 'sources')).toEqual([
    {
      ...at,
      engineVersion: '1.0.0',
      indexedAt: expect.stringMatching(/^\d{4}-.*Z$/),
      chunks: 6,
      hasEmbeddings: true,
      kinds: { doc: 1, adr: 2, code: 2, bpmn: 1 },
      webUrl: null,
    },
  ]);
  const process = { ...at, path: 'refund.bpmn', line: 2, kind: 'bpmn', title: 'Refund' };
  expect(await read(admin, 'search?q=approving+amounts&project=payments')).toEqual([
    { ...process, symbol: 'refund', content: 'Refund\nApprove the amount', score: 0.5 },
  ]);
  expect(await found(admin, 'search?q=retry+money&kind=code&kind=doc')).toEqual(['README.md:1', 'src/Pay.cs:2']);
  expect(await read(admin, 'files?project=payments&repo=bank%2Fpayments')).toEqual({
    items: [
      { ...at, path: 'README.md', line: 1, kind: 'doc', title: 'Payments', chunks: 1 },
      { ...at, path: adr.path, line: 1, kind: 'adr', title: 'Retry policy', chunks: 2 },
      { ...process, chunks: 1 },
      { ...code, line: 1, title: 'PayService', chunks: 2 },
    ],
    nextCursor: null,
  });
  expect(await read(admin, 'chunks?repo=bank%2Fpayments&path=src%2FPay.cs')).toEqual({
    items: [
      { ...code, line: 1, symbol: 'PayService', title: 'class PayService', content: 'class PayService {', score: 0 },
      {
        ...code,
        line: 2,
        symbol: 'PayService.RetryCharge',
        title: 'void RetryCharge()',
        content: '  void RetryCharge() {}\n}',
        score: 0,
      },
    ],
    truncated: false,
  });
  expect(await read(admin, 'adrs')).toEqual([
    { ...adr, line: 1, title: 'Retry policy', content: PAYMENTS[adr.path].trim(), score: 0 },
  ]);
  expect(await found(admin, 'adrs?q=three+charges')).toEqual([`${adr.path}:3`]);

  expect(await admin.audit('tool=knowledge_chunk_list')).toMatchObject([
    { actor: admin.id, surface: 'assistant', outcome: 'succeeded' },
  ]);
  expect([await ask(admin, 'search?q=a&kind=video'), await ask(client(app.url), 'sources')]).toEqual([
    { status: 400, body: { code: 'core.validation-failed', message: expect.stringContaining('kind') } },
    { status: 401, body: { code: 'core.authentication-required', message: expect.any(String) } },
  ]);
  app.model.script = callsTool('knowledge_search', { query: 'RetryCharge', limit: 1 });
  expect(JSON.parse((await admin.chat('Where do we retry?')).answer).items).toMatchObject([
    { path: 'src/Pay.cs', line: 2 },
  ]);
});

it('pages files and ADRs across repositories and says when a file has more chunks', async () => {
  const admin = await app.newTenant();
  const names = Array.from({ length: 150 }, (_, n) => `${1000 + n}.md`);
  const files = Object.fromEntries(names.map((name) => [name, name >= '1148' ? DECISION : 'Text']));
  await Promise.all(
    ['a', 'b'].map((repo) => addSource(admin, { ...files, '1000.md': '# Part\n'.repeat(501) }, { repo })),
  );

  const first = await read(admin, 'files');
  const second = await read(admin, `files?cursor=${first.nextCursor}`);
  expect([...first.items, ...second.items].map(({ repo, path }) => repo + path)).toEqual(
    ['a', 'b'].flatMap((repo) => names.map((name) => repo + name)),
  );
  const adrs = await admin.tool('knowledge_adr_list', { limit: 3 });
  const rest = await admin.tool('knowledge_adr_list', { cursor: adrs.nextCursor });
  expect([...[...adrs.items, ...rest.items].map(({ repo, path }) => repo + path), rest.nextCursor]).toEqual([
    ...['a1148.md', 'a1149.md', 'b1148.md', 'b1149.md'],
    null,
  ]);
  expect(second.nextCursor).toBeNull();
  const { items, truncated } = await read(admin, 'chunks?repo=a&path=1000.md');
  expect([items.length, truncated]).toEqual([500, true]);
  expect(await admin.tool('knowledge_chunk_list', { repo: 'a', path: '1000.md', fromLine: 501 })).toMatchObject({
    items: [{ line: 501 }],
    truncated: false,
  });
});

it('treats what a caller may not read as missing, on every call and for the model', async () => {
  const admin = await app.newTenant();
  const [teller, clerk, outsider] = await Promise.all(
    [['knowledge.read'], ['knowledge.read'], []].map((authorities) => app.newUser(admin, authorities)),
  );
  await addSource(
    admin,
    { 'a.md': 'How to retry a print job', 'b.md': 'A job' },
    { project: 'office', repo: 'handbook' },
  );
  const calls = [
    'sources',
    'search?q=retry+job',
    'files',
    'adrs',
    'search?q=retry&project=payments',
    'adrs?project=payments',
  ];
  calls.push('files?repo=bank/payments', 'chunks?repo=bank/payments&path=README.md');
  const answers = (user: Client) => Promise.all(calls.map((call) => ask(user, call)));
  const before = await answers(clerk);
  expect(before.map(({ status }) => status)).toEqual([200, 200, 200, 200, 404, 404, 404, 404]);

  await admin.tool('knowledge_access_restrict', { project: 'Payments', roleIds: [teller.roleId] });
  await addSource(admin, PAYMENTS);
  expect(await answers(clerk)).toEqual(before);
  expect((await answers(teller)).map(({ status }) => status)).toEqual(calls.map(() => 200));
  expect((await answers(outsider)).map(({ status }) => status)).toEqual(calls.map(() => 404));
  expect((await answers(app.operator)).map(({ body }) => body.items ?? body).slice(0, 4)).toEqual([[], [], [], []]);
  app.model.script = callsTool('knowledge_search', { query: 'retry' });
  expect(JSON.parse((await clerk.chat('Retry?')).answer).items).toMatchObject([{ repo: 'handbook' }]);

  await admin.tool('knowledge_access_restrict', { repo: 'bank/payments', groups: ['risk'] });
  expect(await answers(teller)).toEqual(before);
  await admin.tool('knowledge_access_open', { repo: 'bank/payments' });
  expect(await read(teller, 'sources')).toHaveLength(2);
  await admin.tool('controls_set', { toolsOff: ['knowledge_source_list'] });
  expect((await ask(teller, 'sources')).status).toBe(404);
  await admin.tool('controls_set');
  await expect(
    admin.tool('knowledge_source_add', { project: 'office', repo: 'bank/payments', url: root }),
  ).rejects.toMatchObject({
    code: 'knowledge.repo-in-other-project',
  });
  await admin.tool('knowledge_source_remove', { repo: 'bank/payments' });
  expect(await answers(teller)).toEqual(before);
});

it('keeps a restricted repository from a manager, under whatever name and address it is added', async () => {
  const admin = await app.newTenant();
  const manager = await app.newUser(admin, ['knowledge.read', 'knowledge.manage']);
  const repos = async () => (await read(manager, 'sources')).map(({ repo }) => repo);
  const add = (repo: string, url: string) => run(manager, 'knowledge_source_add', { project: 'mine', repo, url });
  const { folder } = await addSource(admin, PAYMENTS);
  await addSource(admin, { 'a.md': 'Open to all' }, { project: 'office', repo: 'handbook' });
  symlinkSync(folder, `${folder}-link`);
  await add('before', folder);
  await admin.tool('knowledge_access_restrict', { project: 'payments', groups: ['risk'] });
  expect(await repos()).toEqual(['handbook']);

  await manager.tool('knowledge_source_remove', { repo: 'bank/payments' });
  expect(await add('linked', `file://${folder}-link/`)).toMatchObject({ status: 'completed' });
  // The index of its former address keeps serving.
  expect(await add('linked', root)).toMatchObject({ status: 'failed' });
  expect(await repos()).toEqual(['handbook']);
  expect((await manager.tool('knowledge_setup_get')).sources.map(({ restrictedBy }) => restrictedBy)).toEqual([
    [],
    [{ scope: 'project', name: 'payments' }],
    [{ scope: 'project', name: 'payments' }],
  ]);
  for (const [tool, input] of [
    ['knowledge_access_open', { project: 'payments' }],
    ['knowledge_access_open', { repo: 'linked' }],
    ['knowledge_access_restrict', { project: 'payments', roleIds: [manager.roleId] }],
  ] as const)
    await expect(manager.tool(tool, input)).rejects.toMatchObject({ code: 'core.authority-required' });

  await manager.tool('knowledge_access_restrict', { project: 'office', roleIds: [manager.roleId] });
  await manager.tool('knowledge_access_open', { project: 'office' });
  await admin.tool('knowledge_access_open', { repo: 'before' });
  expect(await repos()).toEqual(['before', 'handbook', 'linked']);
});

it('lets an anonymous editor and its assistant read what the anonymous role may, and nothing else', async () => {
  const admin = await app.newTenant('kiosk');
  const anonymous = client(app.url);
  await addSource(admin, { 'a.md': 'How to retry a print job' }, { project: 'office', repo: 'handbook' });
  await admin.tool('knowledge_access_restrict', { project: 'payments', groups: ['risk'] });
  await addSource(admin, PAYMENTS);
  expect((await ask(anonymous, 'sources')).status).toBe(404);

  await admin.tool('role_create', { name: 'Guest', authorities: ['knowledge.read', 'knowledge.manage'] });
  expect(await read(anonymous, 'sources')).toMatchObject([{ repo: 'handbook' }]);
  expect(await found(anonymous, 'search?q=retry')).toEqual(['a.md:1']);
  expect((await ask(anonymous, 'chunks?repo=bank/payments&path=README.md')).status).toBe(404);
  const answerTo = async (tool: string, input: object) => {
    app.model.script = callsTool(tool, input);
    return JSON.parse((await askAssistant(anonymous, 'Retry?')).text);
  };
  expect((await answerTo('knowledge_search', { query: 'retry' })).items).toMatchObject([{ path: 'a.md', line: 1 }]);
  expect(await answerTo('knowledge_source_reindex', { repo: 'handbook' })).toMatchObject({
    error: { code: 'assistant.sign-in-required' },
  });
});

it('keeps the previous index through a failed and a cancelled reindex, then redoes only what changed', async () => {
  const admin = await app.newTenant();
  const repository = await addSource(admin, PAYMENTS);
  const serving = () => Promise.all([read(admin, 'sources'), found(admin, 'search?q=money')]);
  const before = await serving();
  const commitSha = repository.commit({ 'README.md': null, 'ledger.md': 'The ledger counts money.' });

  renameSync(repository.folder, `${repository.folder}-away`);
  expect(await reindex(admin)).toMatchObject({ status: 'failed', error: { code: 'knowledge.url-not-allowed' } });
  renameSync(`${repository.folder}-away`, repository.folder);
  app.model.embed = () => undefined;
  expect(await reindex(admin)).toMatchObject({ status: 'failed', error: { code: 'agent.provider-failed' } });
  expect(await serving()).toEqual(before);

  const [reached, release] = [gate(), gate()];
  app.model.embed = () => (reached.open(), release.opened.then(() => [1]));
  const { operationId } = await admin.tool('knowledge_source_reindex', { repo: 'bank/payments' });
  await reached.opened;
  await admin.tool('operation_cancel', { operationId });
  expect(await endOf(admin, operationId)).toMatchObject({ status: 'cancelled' });
  release.open();
  expect(await serving()).toEqual(before);

  app.model.embedded.length = 0;
  expect((await reindex(admin)).result.details.files).toEqual({ changed: 1, unchanged: 3, leftOut: 0, tooLarge: 0 });
  expect(app.model.embedded).toEqual(['ledger.md\nThe ledger counts money.']);
  expect(await serving()).toMatchObject([[{ commitSha }], ['ledger.md:1']]);
});

it("embeds only with the tenant's own provider, and shortens texts that it refuses", async () => {
  const admin = await app.newTenant();
  await addSource(admin, { 'fleet.md': `Our automobiles. ${'More. '.repeat(400)}`, 'menu.md': 'Our soups.' });
  const state = async () => [(await read(admin, 'sources'))[0].hasEmbeddings, await found(admin, 'search?q=cars')];
  const choice = { provider: 'own', model: 'chat', apiKey: 'tenant-key' };
  app.model.embedded.length = 0;

  await admin.tool('provider_set', choice);
  expect(await state()).toEqual([false, []]);
  await admin.tool('provider_set', { ...choice, embeddingModel: 'embedder' });
  expect(await state()).toEqual([false, []]);
  ownProvider.embed = (text) => (text.length > 1500 ? undefined : /cars|automobile/.test(text) ? [1, 0] : [0, 1]);
  await reindex(admin);
  expect(await state()).toEqual([true, ['fleet.md:1']]);
  expect(app.model.embedded).toEqual([]);
});

it('counts embeddings as usage, and sends none once the budget is spent', async () => {
  const admin = await app.newTenant();
  const repository = await addSource(admin, { 'menu.md': 'Our soups.' });
  await found(admin, 'search?q=soups');
  expect((await admin.tool('usage_report')).items).toEqual([
    { userId: admin.id, model: 'embedder', turns: 0, inputTokens: 8, outputTokens: 0 },
  ]);

  await admin.tool('controls_set', { tokensPerMonth: 8 });
  app.model.embedded.length = 0;
  repository.commit({ 'wine.md': 'Our wines.' });
  expect((await reindex(admin)).error.code).toBe('governance.budget-spent');
  expect([await found(admin, 'search?q=soups'), app.model.embedded]).toEqual([['menu.md:1'], []]);
});

it('clones with a sealed token, which goes only to the address that it was given for', async () => {
  const admin = await app.newTenant();
  for (const name of ['private.git', 'public.git']) createRepository(join(root, name)).commit(PAYMENTS);
  const source = { project: 'payments', repo: 'bank/payments', url: `${gitServer.url}/private.git` };

  expect((await run(admin, 'knowledge_source_add', source)).error.detail).toMatch(/^The git server answered 401/);
  expect(await read(admin, 'sources')).toEqual([]);
  await run(admin, 'knowledge_private_source_add', { ...source, token: TOKEN });
  expect(await read(admin, 'sources')).toMatchObject([{ chunks: 6, webUrl: `${gitServer.url}/private` }]);
  expect(await admin.tool('knowledge_setup_get')).toEqual({
    sources: [{ ...source, hasToken: true, addedBy: admin.id, restrictedBy: [], commitSha: expect.any(String) }],
    rules: [],
  });
  expect(JSON.stringify(await admin.audit()) + app.output()).not.toContain(TOKEN);

  gitServer.requests.length = 0;
  await run(admin, 'knowledge_source_add', { ...source, url: `${gitServer.url}/public.git` });
  expect(new Set(gitServer.requests.map(({ authorization }) => authorization))).toEqual(new Set([undefined]));
});

it('names a repository whose lost index cannot be rebuilt, rather than answer without it', async () => {
  const admin = await app.newTenant();
  const { folder } = await addSource(admin, PAYMENTS);
  renameSync(folder, `${folder}-away`);
  await deleteBlobs(app, `knowledge/${admin.tenant}/`);
  await addSource(admin, { 'a.md': 'Pocket money' }, { project: 'office', repo: 'handbook' });

  const answer = await until(async () => {
    const { status, body } = await ask(admin, 'search?q=money');
    return body.code !== 'knowledge.rebuilding' && { status, body };
  });
  expect(answer).toEqual({
    status: 503,
    body: { code: 'knowledge.index-lost', message: expect.stringContaining('bank/payments') },
  });
  expect(await found(admin, 'search?q=money&project=office')).toEqual(['a.md:1']);

  renameSync(`${folder}-away`, folder);
  await reindex(admin);
  expect((await found(admin, 'search?q=money')).sort()).toEqual(['README.md:1', 'a.md:1']);
});

it('rebuilds a lost index by itself, and follows new commits on its schedule', async () => {
  const admin = await app.newTenant();
  const repository = await addSource(admin, PAYMENTS);
  await deleteBlobs(app, `knowledge/${admin.tenant}/`);
  expect(await until(() => found(admin, 'search?q=money'))).toEqual(['README.md:1']);

  const [{ indexedAt }] = await read(admin, 'sources');
  await deleteBlobs(app, `knowledge/${admin.tenant}/`);
  await until(async () => (await read(admin, 'sources'))[0].indexedAt > indexedAt);

  const source = { project: 'payments', repo: 'bank/payments', url: repository.folder, refreshMinutes: 0.01 };
  await run(admin, 'knowledge_source_add', source);
  await admin.ok('DELETE', '/api/v1/auth/sessions/current');
  const commitSha = repository.commit({ 'ledger.md': 'The ledger.' });
  const again = await app.signIn(admin.email, undefined, admin.tenant);
  await until(async () => (await read(again, 'sources'))[0].commitSha === commitSha);
  expect(await found(again, 'search?q=ledger')).toEqual(['ledger.md:1']);
});
