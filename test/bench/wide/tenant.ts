import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { createRepository } from '@bpms/knowledge/testing';
import { client } from '../../support/client.ts';
import { askAssistant } from '../../support/editor.ts';
import { furnish, startSurroundings } from '../../support/furnish.ts';
import { startInstallation } from '../../support/installation.ts';
import { mcpToken } from '../../support/mcp.ts';
import { upload } from '../../support/operations.ts';
import { inParallel } from '../../support/probe.ts';
import { workspaceToken } from '../../support/runs.ts';
import { callsTool } from '../../support/scripted-model.ts';
import { startMcpUpstream } from '../../support/upstreams.ts';
import { content, times } from '../content.ts';
import { completion, soon } from '../operations.ts';

/** A tenant of the usual size. Notifications, audit records and webhook deliveries follow from these. */
export const USUAL = {
  users: 200,
  roles: 20,
  tokensOfEachKind: 6,
  holds: 5,
  filings: 2000,
  commentsOnOneFiling: 40,
  tasks: 200,
  reports: 5,
  operations: 20,
  confirmations: 10,
  conversations: 30,
  turnsOfOneConversation: 30,
  chats: 20,
  turnsOfOneChat: 10,
  apps: 20,
  filesOfOneApp: 40,
  branchesOfOneApp: 5,
  versionsOfOneFile: 10,
  runs: 30,
  promptsOfOneRun: 6,
  knowledgeFiles: 60,
  diagramNodes: 30,
  mountedTools: 20,
  rowsOfOneImport: 50,
};

/** An installation of its own, whose one tenant holds `factor` times the usual of everything. */
export async function startTenant(factor: number, seed: number, mode: 'embedded' | 'cluster') {
  const size = Object.fromEntries(
    Object.entries(USUAL).map(([name, count]) => [name, Math.ceil(count * factor)]),
  ) as typeof USUAL;
  const made = content(seed);
  const surroundings = await startSurroundings();
  const mounted = times(size.mountedTools, (index) => ({
    name: `lookup${index}`,
    description: made.words(20),
    inputSchema: { type: 'object', properties: { id: { type: 'string' } } },
  }));
  const upstream = await startMcpUpstream(mounted);
  const tools = Object.fromEntries(
    mounted.map(({ name }) => [name, { authorities: ['bank.read'], behavior: 'read-only' }]),
  );
  const { config } = surroundings;
  // A call of bpmn_diff holds two large diagrams.
  Object.assign(config.agent.providers.own, { 'context-window': 1_000_000 });
  const mounts = { ...config.mounts, bank: { type: 'mcp', url: upstream.url, 'allow-private': true, tools } };
  // The samples add to what is already half of these limits.
  const limits = { 'branches-per-app': 1000, 'prompts-per-run': 1000, 'tokens-per-user': 1000 };
  const bpms = await startInstallation({
    mode,
    config: { ...config, mounts, limits, confirmations: { lifetime: '1h' } },
  });
  const close = () => Promise.all([bpms.close(), surroundings.close(), upstream.close()]);

  async function fill() {
    const world = await furnish(bpms, bpms.operator, surroundings);
    const { owner, things } = world;
    const { provider, receiver } = surroundings;
    const { authorities } = await owner.tool('account_get');
    const many = <T>(count: number, make: (index: number) => Promise<T>, width?: number) =>
      inParallel(times(count, Number), make, width);
    const inOrder = <T>(count: number, make: (index: number) => Promise<T>) => many(count, make, 1);
    const operate = (tool: string, input: object) => completion(owner, owner.tool(tool, input));
    const runEnd = (agentId: string) => soon(() => api.get(agentId).then((run) => run.completedAt && run));
    const [appId, xml] = [things.app, made.diagram(size.diagramNodes)];
    const api = await workspaceToken(owner, appId, { authorities });
    const mcp = client(`${bpms.url}/mcp`, (await mcpToken(owner, authorities)).token);

    async function people() {
      await many(size.roles, () => owner.tool('role_create', { name: made.unique(), authorities: ['filings.read'] }));
      await operate('user_import', { fileId: await upload(owner, made.usersCsv(size.users)) });
      const users = (await owner.tool('user_list', { limit: 500 })).items
        .map(({ id }) => id)
        .filter((id) => id !== owner.id);
      await many(size.holds, (index) => owner.tool('hold_place', { userId: users[index] }));
      for (const tool of ['mcp_token_create', 'api_token_create'])
        await many(size.tokensOfEachKind, () => owner.tool(tool, { name: made.unique(), authorities: ['apps.read'] }));

      await many(size.tasks, (index) =>
        owner.tool('task_create', {
          title: made.words(5),
          dueDate: made.day(),
          filingId: index % 10 === 0 ? things.filing : undefined,
          assignee: index % 4 === 0 ? owner.id : made.pick(users),
        }),
      );
    }

    async function filings() {
      await operate('filing_bulk_create', { fileId: await upload(owner, made.filingsCsv(size.filings)) });
      await inOrder(size.commentsOnOneFiling, () =>
        owner.tool('filing_comment', { filingId: things.filing, text: made.words(30) }),
      );
      await many(size.reports, () =>
        owner.tool('report_save', { name: made.unique(), definition: { source: 'tasks' } }),
      );
      await many(size.operations, () => operate('filing_bulk_create', { items: [{ subject: made.words(6) }] }), 3);
    }

    async function talks() {
      provider.script = callsTool('filing_close', { filingId: things.filing });
      await many(size.confirmations, () => owner.chat(made.words(10)));
      provider.script = () => made.words(80);
      await Promise.all([
        many(size.conversations, () => owner.chat(made.words(20)), 8),
        inOrder(size.turnsOfOneConversation, () => owner.chat(made.words(20), things.conversation)),
        many(size.chats, () => ask(), 8),
        inOrder(size.turnsOfOneChat, () => ask(things.chat)),
      ]);
      const prompt = () => ({ prompt: made.words(40), completionWebhookUrl: receiver.url });
      await many(size.runs, async () => runEnd(await api.start(prompt())));
      await inOrder(size.promptsOfOneRun, () => owner.tool('run_message_send', { agentId: things.run, ...prompt() }));
      await runEnd(things.run);
    }
    async function ask(chat?: string) {
      const conversationId = chat ?? (await owner.ok('POST', '/assistant/conversations')).conversationId;
      await askAssistant(owner, made.words(20), { conversationId });
    }

    async function apps() {
      await many(size.apps, () => owner.tool('app_create', { name: made.unique() }));
      const write = (path: string, text: string, baseVersion?: unknown) =>
        owner.tool('app_file_write', { appId, path, content: text, baseVersion });
      await inOrder(size.filesOfOneApp, () => write(`notes/${made.unique()}.md`, made.words(200)));
      let { version } = await owner.tool('app_file_read', { appId, path: 'README.md' });
      await inOrder(size.versionsOfOneFile, async () => {
        ({ version } = await write('README.md', times(20, () => made.words(10)).join('\n'), version));
      });
      await write('process.bpmn', xml);
      await inOrder(size.branchesOfOneApp, () => owner.tool('app_branch_create', { appId, branch: made.unique() }));
    }

    const repository = createRepository(join(surroundings.repositories, randomUUID()));
    repository.commit({ 'README.md': made.words(500), ...made.repositoryFiles(size.knowledgeFiles) });
    const knowledge = operate('knowledge_source_add', {
      project: things.label,
      repo: things.repo,
      url: repository.folder,
    });
    await Promise.all([knowledge, people(), filings(), talks(), apps()]);

    const urls = { ...world.urls, repository: repository.folder };
    return { ...world, urls, bpms, provider, made, size, xml, api, mcp, operate, runEnd, close };
  }

  return fill().catch(async (error) => {
    await close();
    throw error;
  });
}
export type Tenant = Awaited<ReturnType<typeof startTenant>>;
