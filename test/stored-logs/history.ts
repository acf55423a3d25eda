import { client } from '../support/client.ts';
import { readDeclarations } from '../support/declarations.ts';
import { furnish, type Surroundings } from '../support/furnish.ts';
import type { IdentityProvider } from '../support/identity-provider.ts';
import { inputFor } from '../support/inputs.ts';
import { ADMIN_EMAIL, type Installation } from '../support/installation.ts';
import { mcpToken } from '../support/mcp.ts';
import { endOf } from '../support/operations.ts';
import { requestOf } from '../support/probe.ts';
import { inTurn, workspaceToken } from '../support/runs.ts';
import { callsTool } from '../support/scripted-model.ts';
import { until } from '../support/wait.ts';

/** Their answers come from the build, the configuration or an index, or change with each read. */
const NOT_FROM_THE_LOG =
  /^(audit_|bpmn_|authority_list|projection_list|parked_|provider_(list|test)|mount_get|knowledge_(?!source_list|setup))|\/(audit|knowledge|capabilities|stream|events)/;

/** One of everything, and then the changes that each thing can go through. */
export async function makeHistory(bpms: Installation, surroundings: Surroundings, idp: IdentityProvider) {
  const { operator } = bpms;
  const { tool } = operator;
  const world = await furnish(bpms, operator, surroundings);
  const { filing: filingId, task: taskId, member: userId, app: appId, chat, label, repo } = world.things;
  const finish = async (name: string, input: object) => endOf(operator, (await tool(name, input)).operationId);

  await bpms.newTenant('second');
  await (await bpms.signIn(ADMIN_EMAIL)).tool('session_end');
  const guest = await idp.tokenFor({ sub: 'guest', email: 'guest@example.com', name: 'Guest', groups: ['clerks'] });
  await client(bpms.url, guest).tool('account_get');
  const headers = { 'idempotency-key': 'once' };
  const role = await operator.ok('POST', '/api/v1/roles', { name: 'Passing', authorities: [] }, { headers });
  await tool('user_set_roles', { userId, roleIds: [world.things.role, role.id] });
  await tool('user_set_roles', { userId, roleIds: [world.things.role] });
  await tool('user_disable', { userId });
  await tool('user_enable', { userId });
  await tool('mcp_token_revoke', { tokenId: (await mcpToken(operator, [])).id });

  await tool('confirmation_decline', { confirmationId: world.things.confirmation });
  surroundings.provider.script = callsTool('role_delete', { roleId: role.id });
  await operator.chat('Delete the role.');
  await tool('confirmation_approve', { confirmationId: (await tool('confirmation_list')).items[0].confirmationId });

  await tool('filing_update', { filingId, sender: 'Harbour office', fields: { Quay: '7' } });
  await tool('filing_transfer', { filingId, owner: userId, note: 'Yours now.' });
  await finish('filing_bulk_reopen', { operationId: world.things.filingsClosed });
  await tool('task_reassign', { taskId, role: 'Administrator' });
  for (const step of ['task_claim', 'task_complete', 'task_reopen']) await tool(step, { taskId });
  const report = await tool('report_save', { name: 'Passing', definition: { source: 'tasks' } });
  await tool('report_delete', { reportId: report.id });

  await tool('knowledge_access_restrict', { project: label, roleIds: [world.things.role] });
  await tool('knowledge_access_open', { project: label });
  // Its repository is not kept, and a later version would try to index it again.
  await tool('knowledge_source_remove', { repo });

  await operator.ok('PATCH', `/assistant/conversations/${chat}`, { title: 'Renamed' });
  const closed = await operator.ok('POST', '/assistant/conversations');
  await operator.ok('DELETE', `/assistant/conversations/${closed.conversationId}`);

  await tool('app_rename', { appId, name: 'Orders' });
  await tool('app_delete', { appId: (await tool('app_create', { name: 'Passing' })).appId });
  await tool('app_branch_create', { appId, branch: 'passing' });
  await tool('app_file_write', { appId, branch: 'passing', path: 'NOTES.md', content: 'Merged.' });
  await tool('app_branch_merge', { appId, branch: 'passing' });
  const api = await workspaceToken(operator, appId);
  surroundings.provider.script = inTurn({ calls: [['app_branch_delete', { appId, branch: 'passing' }]] });
  const agentId = await api.start({ permission: 'allow_edits' });
  const { pendingConfirmation } = await api.when(agentId, (run) => run.pendingConfirmation);
  await tool('confirmation_approve', { confirmationId: pendingConfirmation.confirmationId });
  await api.end(agentId);

  const delivery = { deliveryId: world.things.delivery };
  await tool('webhook_secret_rotate');
  await tool('webhook_redeliver', delivery);
  await until(async () => (await tool('webhook_delivery_get', delivery)).attempts.length === 2);
  await finish('projection_rebuild', { name: 'users' });
  await tool('retention_set', { days: 36_500 });
  await tool('notification_mark_read', { ids: [world.things.notification] });

  const reads = async () => [
    ...(await readDeclarations()).calls
      .filter(({ name, reads, accepts }) => reads && accepts.includes('session') && !NOT_FROM_THE_LOG.test(name))
      .map((call) => requestOf(call, inputFor(call, world))),
    ['GET', `/api/v1/runs/${agentId}`] as const,
  ];
  return { tokens: world.tokens, reads };
}
