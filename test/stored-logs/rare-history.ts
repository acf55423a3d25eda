import { join } from 'node:path';
import { dataFiles } from '@bpms/embedded';
import { createRepository } from '@bpms/knowledge/testing';
import Database from 'better-sqlite3';
import type { Surroundings } from '../support/furnish.ts';
import type { Installation } from '../support/installation.ts';
import { beginAuthorization } from '../support/oauth.ts';
import { endOf } from '../support/operations.ts';
import { until } from '../support/wait.ts';

/** Gives an MCP client a token through OAuth. */
async function authorize({ url, operator }: Installation): Promise<string> {
  const flow = await beginAuthorization(url);
  const body = new URLSearchParams({ step: 'allow', session: operator.token, authorities: 'roles.read' });
  const { headers } = await fetch(flow.url, { method: 'POST', body, redirect: 'manual' });
  return (await flow.exchange(new URL(headers.get('location')).searchParams.get('code'))).access_token;
}

/** A hold that is placed while the erasure settles. */
async function heldErasure({ operator: { tool } }: Installation, name: string) {
  const { id: userId } = await tool('user_create', { email: `${name}@example.com`, name, roleIds: [] });
  await tool('user_erase', { userId });
  const { id: holdId } = await tool('hold_place', { userId });
  const reach = (status: string) => until(async () => (await tool('erasure_get', { userId })).status === status);
  await reach('held');
  return { holdId, reach };
}

/** An indexing that is cancelled while it waits for the embedding model. */
async function cancelledOperation({ operator }: Installation, { provider, repositories }: Surroundings) {
  const choice = { provider: 'own', model: 'scripted', embeddingModel: 'vectors', apiKey: 'tenant-key' };
  await operator.tool('provider_set', choice);
  provider.embed = () => new Promise(() => undefined);
  const repository = createRepository(join(repositories, 'docs'));
  repository.commit({ 'README.md': '# Harbour\n' });
  const source = { project: 'harbour', repo: 'harbour/docs', url: repository.folder };
  const { operationId } = await operator.tool('knowledge_source_add', source);
  await until(() => provider.embedded.length > 0);
  await operator.tool('operation_cancel', { operationId });
  await endOf(operator, operationId);
  await operator.tool('knowledge_source_remove', { repo: source.repo });
  return operationId;
}

/** The log refuses the erasure that follows a chat's closing, which leaves the chat as a crash between the two would. */
async function halfDeletedChat(bpms: Installation) {
  async function restartAfter(sql: string) {
    await bpms.kill('SIGTERM');
    new Database(dataFiles(bpms.env.BPMS_DATA_DIR).log).exec(sql).close();
    await bpms.start();
  }
  const { conversationId } = await bpms.operator.ok('POST', '/assistant/conversations');
  await restartAfter(`CREATE TRIGGER refuse BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'Refused'); END`);
  await bpms.operator.request('DELETE', `/assistant/conversations/${conversationId}`);
  await restartAfter('DROP TRIGGER refuse');
}

/** What needs a refusal, a race, a failure or a setting of its own. */
export async function makeRareHistory(bpms: Installation, surroundings: Surroundings) {
  const { operator } = bpms;
  const { tool } = operator;
  const mcp = await authorize(bpms);
  const api = (await tool('api_token_create', { name: 'Unused', authorities: [] })).token;

  await tool('controls_set', { turnsPerMinute: 100 });
  const { conversationId } = await operator.chat('Hello?');

  const [released] = await Promise.all([heldErasure(bpms, 'released'), heldErasure(bpms, 'held')]);
  await tool('hold_release', { holdId: released.holdId });
  await released.reach('erased');

  const operationId = await cancelledOperation(bpms, surroundings);
  await endOf(operator, (await tool('projection_rebuild', { name: 'users', compareOnly: true })).operationId);

  await tool('mount_credential_set', { name: 'ledger_of_default', secret: 'mount-secret' });
  await tool('ledger_of_default_book');
  await surroundings.upstream.close();
  await operator.request('POST', '/api/v1/tools/ledger_of_default_book', {});

  await halfDeletedChat(bpms);
  const paths = ['users', 'erasures', 'legal-holds', 'mcp-tokens', 'controls', 'usage', `operations/${operationId}`]
    .concat(`agent/conversations/${conversationId}/messages`)
    .map((path) => `/api/v1/${path}`)
    .concat('/assistant/conversations');
  return { tokens: { mcp, api }, reads: async () => paths.map((path) => ['GET', path] as const) };
}
