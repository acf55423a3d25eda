import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRepository } from '@bpms/knowledge/testing';
import { fillWithSampleData } from '@bpms/sample-data';
import type { Installation } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { startMcpUpstream } from '../support/upstreams.ts';
import { until } from '../support/wait.ts';
import { NO_PUBLIC_PROVIDERS } from './browser.ts';

const add = (type: string, id: string, name: string, fields = {}) => ({ op: 'add', type, id, name, ...fields });

export const PERMIT_PROCESS = [
  add('startEvent', 'received', 'Application received'),
  add('userTask', 'review', 'Review application', { after: 'received', candidateGroups: 'clerks' }),
  add('exclusiveGateway', 'decision', 'Approved?', { after: 'review' }),
  add('userTask', 'issue', 'Issue permit', { after: 'decision', condition: '_context.approved == true' }),
  add('endEvent', 'issued', 'Permit issued', { after: 'issue' }),
  add('endEvent', 'rejected', 'Rejected', { after: 'decision', default: true }),
];

export const ESCALATION = [
  add('boundaryEvent', 'late', '2 days', { attachedTo: 'review', timer: 'P2D', interrupting: false }),
  add('userTask', 'escalate', 'Escalate to supervisor', { after: 'late' }),
  add('endEvent', 'escalated', 'Escalated', { after: 'escalate' }),
];

const balance = { name: 'balance', description: 'Gives the balance of an account.', inputSchema: { type: 'object' } };

/** What the showcase needs outside the product, a folder for a repository and a mock MCP server, and their settings. */
export async function startSurroundings() {
  const upstream = await startMcpUpstream([balance, { ...balance, name: 'pay', description: 'Pays an invoice.' }]);
  const tools = { balance: { authorities: ['bank.read'], behavior: 'read-only' } };
  const bank = { type: 'mcp', url: upstream.url, 'allow-private': true, tools };
  const folder = await mkdtemp(join(tmpdir(), 'bpms-showcase-'));
  const local = { type: 'openai', 'base-url': 'http://127.0.0.1:1/v1', 'allow-private': true };
  const config = {
    agent: { providers: { ...NO_PUBLIC_PROVIDERS, local } },
    knowledge: { 'local-roots': [folder] },
    mounts: { bank },
  };
  return { folder, upstream, config, close: () => Promise.all([upstream.close(), rm(folder, { recursive: true })]) };
}

/** Gives the operator's tenant something to show on every page, and returns the paths of all pages. */
export async function fillShowcase({ operator: admin, model }: Installation, folder: string) {
  await fillWithSampleData(admin.tool, { filings: 200 });
  await admin.tool('controls_set', { tokensPerMonth: 1000 });
  await admin.tool('mcp_token_create', { name: 'Laptop', authorities: ['filings.read', 'tasks.read'] });

  const repository = createRepository(join(folder, 'handbook'));
  repository.commit({
    'docs/adr/0001-escalation.md':
      '# Escalate late reviews\n\nA review that takes more than **two days** goes to a supervisor.',
    'src/escalation.ts': 'export function isLate(days: number): boolean {\n  return days > 2;\n}\n',
  });
  const source = { project: 'permits', repo: 'town/handbook', url: repository.folder };
  await endOf(admin, (await admin.tool('knowledge_source_add', source)).operationId);

  const items = [{ subject: 'Noise at night' }, { subject: 'Fallen tree', dueDate: 'next week' }];
  const { operationId } = await admin.tool('filing_bulk_create', { items });
  await endOf(admin, operationId);

  const closing = [
    'filing_bulk_close',
    { numbers: (await admin.tool('filing_search', { overdue: true, limit: 3 })).items.map(({ number }) => number) },
  ];
  model.script = ({ results }) =>
    results.length > 0 ? 'I found **3 overdue filings**. Closing them needs your approval.' : { calls: [closing] };
  const { conversationId, answer } = await admin.chat('Close the three most overdue filings.');

  const { appId } = await admin.tool('app_create', { name: 'Building permits' });
  const file = { appId, path: 'permit.bpmn' };
  await admin.tool('app_diagram_edit', { ...file, edits: PERMIT_PROCESS });
  await admin.tool('app_branch_create', { appId, branch: 'escalation' });
  model.script = ({ results }) =>
    results.length > 0
      ? 'A review that takes two days now goes to a supervisor.'
      : { calls: [['app_diagram_edit', { ...file, branch: 'escalation', edits: ESCALATION }]] };
  const { agentId } = await admin.tool('run_start', {
    appId,
    prompt: 'Escalate late reviews.',
    permission: 'allow_edits',
  });
  await until(async () => (await admin.tool('run_get', { agentId })).completedAt);

  const [task] = (await admin.tool('task_search', { status: 'open', limit: 500 })).items.filter(
    ({ filingId }) => filingId,
  );
  return {
    overview: '/',
    chat: `/chat/${conversationId}`,
    newChat: '/chat',
    approvals: '/confirmations',
    approval: new URL(/http\S+/.exec(answer)![0]).pathname,
    filings: '/filings?status=open',
    filing: `/filings/${task.filingNumber}`,
    tasks: '/tasks?scope=all',
    task: `/tasks/${task.id}`,
    reports: '/reports',
    operations: '/operations',
    operation: `/operations/${operationId}`,
    notifications: '/notifications',
    studio: `/studio?${new URLSearchParams(file)}`,
    apps: '/apps',
    app: `/apps/${appId}?branch=escalation`,
    file: `/apps/${appId}/file?branch=escalation&path=permit.bpmn`,
    runs: '/runs',
    run: `/runs/${agentId}`,
    knowledge: '/knowledge',
    hits: '/knowledge?query=late',
    audit: '/audit',
    timeline: `/audit/timeline?cause=${agentId}`,
    live: '/audit/live',
    evidence: '/audit/evidence',
    retention: '/retention',
    system: '/system',
    tokens: '/tokens',
    users: '/users',
    user: `/users/${admin.id}`,
    roles: '/roles',
    model: '/model',
    setup: '/setup',
    mounts: '/mounts',
    mount: '/mounts/bank',
    usage: '/usage',
    controls: '/controls',
    tenants: '/tenants',
    tenant: '/tenants/default',
    reference: '/reference',
    account: '/account',
    notFound: '/nowhere',
  };
}
