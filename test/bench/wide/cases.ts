import { randomUUID } from 'node:crypto';
import type { Json } from '../../support/client.ts';
import type { Declared } from '../../support/declarations.ts';
import { fieldsOf, inputFor, naming } from '../../support/inputs.ts';
import { ADMIN_EMAIL, PASSWORD } from '../../support/installation.ts';
import { upload } from '../../support/operations.ts';
import { callsTool } from '../../support/scripted-model.ts';
import { times } from '../content.ts';
import type { Tenant } from './tenant.ts';

/** Every other declared call must be timed with success. */
export const NOT_TIMED: Record<string, RegExp> = {
  'need a public address': /^mount_(set|accept|remove)$/,
  'need an identity provider': /\/auth\/oidc\//,
  'need a failure or Kafka': /^(parked_message_redrive|audit_replay_to_topic|operation_retry)$/,
  'need an open turn': /{conversationId}\/(stream|cancel)$/,
  'never end': /\/(audit\/tail|notifications\/stream)$/,
  'change the keys or the provider under the other calls': /^(master_key_\w+|provider_clear)$/,
  'carry the MCP calls': / \/mcp$/,
};

type Prepare = (tenant: Tenant) => Json;

const newUser = async ({ owner, made }: Tenant) => ({
  userId: (await owner.tool('user_create', { email: `${made.unique()}@example.com`, name: made.words(2), roleIds: [] }))
    .id,
});
const newFiling = async ({ owner, made }: Tenant) => ({
  filingId: (await owner.tool('filing_create', { subject: made.words(6) })).id,
});
const newTask = async ({ owner, made }: Tenant, given: Json = { assignee: owner.id }) => ({
  taskId: (await owner.tool('task_create', { title: made.words(5), ...given })).id,
});
const newRole = async ({ owner, made }: Tenant) => ({
  roleId: (await owner.tool('role_create', { name: made.unique(), authorities: [] })).id,
});
const newBranch = async ({ owner, made, things }: Tenant) => {
  const branch = made.unique();
  await owner.tool('app_branch_create', { appId: things.app, branch });
  return { branch };
};
const newFile = async ({ owner, made, things }: Tenant, content: string, ending: string, branch = 'main') => {
  const path = `${made.unique()}.${ending}`;
  const { version } = await owner.tool('app_file_write', { appId: things.app, branch, path, content });
  return { branch, path, version };
};
const newConfirmation = async (tenant: Tenant) => {
  tenant.provider.script = callsTool('filing_close', await newFiling(tenant));
  return { confirmationId: JSON.parse((await tenant.owner.chat('Close it.')).answer.split('\n')[0]).confirmationId };
};
const newSource = ({ made }: Tenant) => ({ project: made.unique(), repo: `${made.word()}/${made.unique()}` });
const newToken =
  (kind: string): Prepare =>
  async ({ owner, made }) => ({
    tokenId: (await owner.tool(`${kind}_token_create`, { name: made.unique(), authorities: ['apps.read'] })).id,
  });
const newRun = async ({ api, runEnd }: Tenant) => ({ agentId: (await runEnd(await api.start())).agentId });
const newSession = async ({ bpms, owner }: Tenant) => ({ as: await bpms.newUser(owner, []) });

async function someFilings({ operate, made, size }: Tenant) {
  const type = made.unique();
  await operate('filing_bulk_create', { items: times(size.rowsOfOneImport, () => ({ subject: made.words(6), type })) });
  return { filter: { type } };
}
const someTasks = async (tenant: Tenant) => ({
  taskIds: await Promise.all(times(tenant.size.rowsOfOneImport / 10, async () => (await newTask(tenant)).taskId)),
});
/** A new thing that another tool has then been called on. */
const after =
  (tool: string, make: Prepare): Prepare =>
  async (tenant) => {
    const input = await make(tenant);
    const { operationId } = await (tool.includes('bulk')
      ? tenant.operate(tool, input)
      : tenant.owner.tool(tool, input));
    return operationId ? { operationId } : input;
  };
const named: Prepare = ({ made }) => ({ name: made.unique() });
const uploadLink: Prepare = async ({ owner }) => ({ token: tokenIn(await owner.tool('file_request_upload')) });
const tokenIn = ({ url }: Json) => new URL(url).searchParams.get('token');

/** What a call needs, made anew and untimed before each of its samples. `as` is another caller, and `raw` a body. */
const PREPARED: Record<string, Prepare> = {
  'POST /api/v1/auth/sessions': () => ({ email: ADMIN_EMAIL, password: PASSWORD }),
  session_end: newSession,
  password_change: async (tenant) => ({ ...(await newSession(tenant)), currentPassword: PASSWORD }),
  role_create: named,
  role_update: async (tenant) => ({ ...(await newRole(tenant)), ...named(tenant) }),
  role_delete: newRole,
  user_create: ({ made }) => ({ email: `${made.unique()}@example.com` }),
  user_set_roles: newUser,
  user_disable: newUser,
  user_enable: after('user_disable', newUser),
  user_reset_password: newUser,
  user_erase: newUser,
  user_import: async ({ owner, made, size }) => ({ fileId: await upload(owner, made.usersCsv(size.rowsOfOneImport)) }),
  mcp_token_revoke: newToken('mcp'),
  api_token_revoke: newToken('api'),
  tenant_create: ({ made }) => ({ id: made.unique(), adminEmail: ADMIN_EMAIL, adminPassword: PASSWORD }),
  confirmation_approve: newConfirmation,
  confirmation_decline: newConfirmation,
  projection_rebuild: () => ({ name: 'tasks' }),
  retention_set: () => ({ days: 3650 }),
  hold_place: newUser,
  hold_release: async (tenant) => {
    const hold = await tenant.owner.tool('hold_place', await newUser(tenant));
    return { holdId: hold.holdId ?? hold.id };
  },
  controls_set: () => ({ tokensPerMonth: 1e9 }),
  audit_address: async ({ owner }) => ({
    sequence: (await owner.tool('audit_search', { tool: 'account_get', limit: 1 })).items[0].sequence,
  }),

  'POST /assistant/chat': ({ xml, things }) => ({ currentXml: xml, conversationId: things.chat }),
  'POST /assistant/agent': () => ({ runId: randomUUID() }),
  'DELETE /assistant/conversations/{chatId}': async ({ owner }) => ({
    chatId: (await owner.ok('POST', '/assistant/conversations')).conversationId,
  }),
  bpmn_edit: ({ made }) => ({ edits: made.edits() }),
  bpmn_outline: ({ xml }) => ({ xml }),
  bpmn_validate: ({ xml }) => ({ xml }),
  bpmn_apply: ({ xml, made }) => ({ xml, edits: made.edits() }),
  bpmn_diff: ({ xml, made }) => ({ before: xml, after: xml.replace(/name="\w+/, `name="${made.unique()}`) }),

  app_create: named,
  app_delete: async (tenant) => ({ appId: (await tenant.owner.tool('app_create', named(tenant))).appId }),
  app_branch_create: ({ made }) => ({ branch: made.unique() }),
  app_branch_delete: newBranch,
  async app_branch_merge(tenant) {
    const { branch } = await newBranch(tenant);
    await newFile(tenant, tenant.made.words(200), 'md', branch);
    return { branch };
  },
  app_file_diff: () => ({ branch: 'draft', base: 'main' }),
  app_file_write: ({ made }) => ({ path: `${made.unique()}.md`, content: made.words(200) }),
  async app_diagram_edit(tenant) {
    const { path } = await newFile(tenant, tenant.xml, 'bpmn');
    return { path, edits: tenant.made.edits(), allowErrors: true };
  },
  async app_file_delete(tenant) {
    const { path, version } = await newFile(tenant, tenant.made.words(200), 'md');
    return { path, baseVersion: version };
  },
  'POST /api/public/v1/agents/{agentId}/cancel': newRun,
  run_cancel: newRun,
  provider_key_set: () => ({ apiKey: 'a-key-of-the-bench' }),
  webhook_redeliver: async ({ owner }) => ({
    deliveryId: (await owner.tool('webhook_delivery_list', { status: 'delivered', limit: 1 })).items[0].deliveryId,
  }),

  'POST /api/v1/files': ({ made, size }) => ({ raw: made.filingsCsv(size.filings) }),
  'GET /upload': uploadLink,
  'POST /upload': async (tenant) => ({
    ...(await uploadLink(tenant)),
    raw: tenant.made.filingsCsv(tenant.size.filings),
  }),
  'GET /api/v1/downloads': async ({ operate }) => ({
    token: tokenIn((await operate('task_export', { format: 'csv' })).result),
  }),

  filing_close: newFiling,
  filing_reopen: after('filing_close', newFiling),
  filing_transfer: newFiling,
  filing_bulk_create: async ({ owner, made, size }) => ({
    items: undefined,
    fileId: await upload(owner, made.filingsCsv(size.rowsOfOneImport)),
  }),
  filing_bulk_transfer: async (tenant) => ({ filingIds: undefined, ...(await someFilings(tenant)) }),
  filing_bulk_close: async (tenant) => ({ filingIds: undefined, ...(await someFilings(tenant)) }),
  filing_bulk_reopen: after('filing_bulk_close', someFilings),
  async task_claim(tenant) {
    return newTask(tenant, { role: 'Administrator' });
  },
  task_reassign: newTask,
  task_complete: newTask,
  task_close: newTask,
  task_reopen: after('task_close', newTask),
  task_bulk_reassign: someTasks,
  task_bulk_close: someTasks,
  task_bulk_reopen: after('task_bulk_close', someTasks),
  report_save: named,
  report_delete: async (tenant) => ({
    reportId: (await tenant.owner.tool('report_save', { ...named(tenant), definition: { source: 'tasks' } })).id,
  }),

  knowledge_source_add: newSource,
  knowledge_private_source_add: newSource,
  async knowledge_source_remove(tenant) {
    const source = newSource(tenant);
    await tenant.operate('knowledge_source_add', { ...source, url: tenant.urls.repository });
    return { repo: source.repo };
  },
  knowledge_access_restrict: ({ made }) => ({ repo: undefined, project: made.unique() }),
};

const SEARCHED = ['query', 'q'];
const WRITTEN = ['text', 'prompt', 'subject', 'title'];

/** One call, with the least input that it takes or with one more field. */
export interface Case {
  name: string;
  call: Declared;
  inputIn(tenant: Tenant): Promise<Json>;
}

async function prepare(call: Declared, tenant: Tenant, input: Json): Promise<Json> {
  const { made } = tenant;
  for (const field of Object.keys(input)) {
    if (SEARCHED.includes(field)) input[field] = made.word();
    if (WRITTEN.includes(field)) input[field] = made.words(8);
    if (field === 'type') input[field] = made.type();
  }
  return { ...input, ...(await PREPARED[call.name]?.(tenant)) };
}

export const plainCase = (call: Declared): Case => ({
  name: call.name,
  call,
  inputIn: (tenant) => prepare(call, tenant, inputFor(call, tenant)),
});

/** A read once more for each filter and each order, since any of them may lack an index. */
export function filterCases(call: Declared, world: Tenant): Case[] {
  if (!call.reads || call.name in PREPARED) return [];
  return fieldsOf(call, world)
    .filter(({ path }) => !call.input.required?.includes(path[0]) && path[0] !== 'limit')
    .flatMap((field) =>
      (field.thing ? [undefined] : field.values).map((value) => ({
        name: `${call.name} ${field.path.join('.')}${field.values.length > 1 ? `=${value}` : ''}`,
        call,
        inputIn: (tenant) =>
          prepare(call, tenant, inputFor(call, tenant, field, value ?? naming(field, tenant.things))),
      })),
    );
}
