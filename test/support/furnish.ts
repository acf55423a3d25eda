import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRepository } from '@bpms/knowledge/testing';
import { messagesPath, type Json } from './client.ts';
import { askAssistant, edits, SIMPLE_EDITS } from './editor.ts';
import type { Installation, User } from './installation.ts';
import { mcpToken } from './mcp.ts';
import { endOf, upload } from './operations.ts';
import { DIAGRAM, FIRST_EDITS, inTurn, startReceiver, workspaceToken } from './runs.ts';
import { callsTool, startScriptedModel } from './scripted-model.ts';
import { startRestUpstream } from './upstreams.ts';
import { until } from './wait.ts';

/** Only the operator's file can mount a service on loopback, so only these tenants can be furnished. */
const TENANTS = ['default', 'second'];
const mountOf = (tenant: string) => `ledger_of_${tenant}`;

/** Mocks on loopback of all that the product can call, and a configuration under which it knows of nothing else. */
export async function startSurroundings() {
  const repositories = await mkdtemp(join(tmpdir(), 'repositories-'));
  const provider = await startScriptedModel();
  const receiver = await startReceiver();
  const upstream = await startRestUpstream({ '/entries': { post: { operationId: 'book' } } });
  const tools = { book: { authorities: ['ledger.write'], behavior: 'mutating' } };
  const mount = { type: 'openapi', url: upstream.url, auth: 'per-user', 'allow-private': true, tools };
  const off = { enabled: false };
  const own = { type: 'openai', 'base-url': provider.url, 'allow-private': true };
  return {
    repositories,
    provider,
    receiver,
    upstream,
    config: {
      mounts: Object.fromEntries(TENANTS.map((tenant) => [mountOf(tenant), { ...mount, tenant }])),
      agent: { providers: { anthropic: off, openai: off, gemini: off, ollama: off, own } },
      knowledge: { 'local-roots': TENANTS.map((tenant) => ({ path: repositories, tenant })) },
      webhooks: { 'allow-private': true },
    },
    async close() {
      receiver.close();
      await Promise.all([provider.close(), upstream.close()]);
      await rm(repositories, { recursive: true });
    },
  };
}
export type Surroundings = Awaited<ReturnType<typeof startSurroundings>>;

const word = () => randomBytes(12).reduce((text, byte) => text + 'bcdfghjklmnpqrtvwxz'[byte % 19], '');

/**
 * Gives the administrator's tenant one of everything, through the public API. Each text holds a mark that tells who
 * may read it: anyone of the tenant, its owner and those who oversee others, or its owner alone.
 */
export async function furnish(bpms: Installation, owner: User, { repositories, provider, receiver }: Surroundings) {
  const marks = { tenant: word(), overseen: word(), private: word(), secret: word() };
  const label = word();
  const [shared, overseen, personal] = [marks.tenant, marks.overseen, marks.private].map((mark) => `${label} ${mark}`);
  const completed = async (tool: string, input: Json) => {
    const operation = await endOf(owner, (await owner.tool(tool, input)).operationId);
    if (operation.status !== 'completed') throw new Error(`${tool}: ${JSON.stringify(operation)}`);
    return operation;
  };

  await owner.tool('provider_set', { provider: 'own', model: 'scripted', apiKey: `tenant-${marks.secret}` });
  await owner.tool('calendar_set', { timeZone: 'Europe/Lisbon' });
  await owner.tool('controls_set', { tokensPerMonth: 1e9 });
  await owner.tool('retention_set', { days: null });
  const mount = mountOf(owner.tenant);
  await owner.tool('mount_credential_set', { name: mount, secret: `mount-${marks.secret}` });
  await owner.tool(`${mount}_book`);
  const { email, roleId, ...member } = await bpms.newUser(owner, ['tasks.read', 'filings.read'], label);
  await owner.tool('user_rename', { userId: member.id, name: shared });
  await owner.tool('role_update', { roleId, name: shared });
  await member.tool('provider_key_set', { apiKey: `member-${marks.secret}`, allowWorkspaceTokens: true });
  const hold = await owner.tool('hold_place', { userId: member.id, reference: label });
  const leaver = await owner.tool('user_create', { email: `leaver.${email}`, name: shared, roleIds: [] });
  await owner.tool('user_erase', { userId: leaver.id });
  const mcp = await mcpToken(owner, ['roles.read'], { name: label });

  const rows = Array.from({ length: 3 }, (_, row) => `${shared} ${row}`);
  await completed('filing_bulk_create', { fileId: await upload(owner, ['subject', ...rows].join('\n')) });
  const filing = await owner.tool('filing_create', { subject: shared, type: label, dueDate: '2020-01-31' });
  await owner.tool('filing_comment', { filingId: filing.id, text: shared });
  const closing = await completed('filing_bulk_close', { numbers: ['F000001', 'F999999'] });
  const task = await owner.tool('task_create', { title: overseen, filingId: filing.id, assignee: owner.id });
  const dropped = await owner.tool('task_create', { title: overseen, assignee: owner.id });
  const dropping = await completed('task_bulk_close', { taskIds: [dropped.id] });
  const report = await owner.tool('report_save', { name: shared, definition: { source: 'filings' } });
  await completed('filing_export', { format: 'csv' });
  const fileId = await upload(owner, `subject,number,email,name\n${shared},${filing.number},file.${email},${shared}`);

  const repository = createRepository(join(repositories, label));
  repository.commit({ 'README.md': `# ${shared}\n`, 'docs/adr/0001-choice.md': `# ${shared}\n` });
  await completed('knowledge_source_add', { project: label, repo: `${label}/docs`, url: repository.folder });

  const app = await owner.tool('app_create', { name: shared });
  await owner.tool('app_file_write', { appId: app.appId, path: 'README.md', content: shared });
  await owner.tool('app_branch_create', { appId: app.appId, branch: 'draft' });
  const api = await workspaceToken(owner, app.appId, { name: label });
  provider.script = inTurn({ calls: [['app_diagram_edit', { appId: app.appId, path: DIAGRAM, edits: FIRST_EDITS }]] });
  const run = await api.run({ prompt: overseen, permission: 'allow_edits', completionWebhookUrl: receiver.url });
  const delivery = await until(
    async () => (await owner.tool('webhook_delivery_list', { status: 'delivered' })).items[0],
  );

  provider.script = edits(SIMPLE_EDITS);
  const chat = await owner.ok('POST', '/assistant/conversations');
  await askAssistant(owner, personal, { conversationId: chat.conversationId });
  provider.script = callsTool('filing_close', { filingId: filing.id, note: personal });
  const conversation = randomUUID();
  const turn = await owner.send('POST', messagesPath(conversation), { text: personal });
  await turn.text();
  provider.script = () => 'Hello.';

  await until(async () => (await owner.tool('erasure_get', { userId: leaver.id })).status !== 'pending');
  const notices = await until(async () => {
    const { items } = await owner.tool('notification_list');
    return items.length >= 5 && items;
  });

  return {
    owner,
    marks,
    tokens: { mcp: mcp.token, api: api.token as string },
    /** Addresses that lead to this file's own mocks. */
    urls: { repository: repository.folder, webhook: receiver.url },
    things: {
      tenant: owner.tenant,
      label,
      email,
      mount,
      repo: `${label}/docs`,
      owner: owner.id,
      member: member.id,
      leaver: leaver.id,
      role: roleId,
      hold: hold.holdId ?? hold.id,
      mcpToken: mcp.id,
      apiToken: api.id,
      filing: filing.id,
      filingNumber: filing.number,
      filingsClosed: closing.operationId,
      task: task.id,
      tasksClosed: dropping.operationId,
      report: report.id,
      file: fileId,
      app: app.appId,
      project: app.projectId,
      run: run.agentId,
      delivery: delivery.deliveryId,
      chat: chat.conversationId,
      conversation,
      turn: turn.headers.get('bpms-turn-id')!,
      confirmation: (await owner.tool('confirmation_list')).items[0].confirmationId,
      notification: notices[0].id,
    } satisfies Record<string, string>,
  };
}
export type Furnished = Awaited<ReturnType<typeof furnish>>;
export type Things = Furnished['things'];
