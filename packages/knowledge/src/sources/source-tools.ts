import { defineTool, secret, type Core, type Tool, type ToolContext } from '@bpms/kernel';
import { operationStarted, type OperationStarted, type StartOperation } from '@bpms/operations';
import { z } from 'zod';
import type { Locate } from '../git/location.ts';
import type { IndexRequest } from '../indexing/index-source.ts';
import { MANAGE, projectName, repoName } from '../schemas.ts';
import { decideSave, loginContext, requireSource, type Catalog } from './catalog.ts';
import { placeAt } from './place.ts';

interface SourceToolParts extends Pick<Core, 'blobs' | 'vault'> {
  catalog: Catalog;
  locate: Locate;
  maxSources: number;
  startIndexing: StartOperation<IndexRequest>;
}

const sourceInput = z.strictObject({
  project: projectName,
  repo: repoName,
  url: z.string().trim().min(1).max(2000).describe('The https address for cloning, or a path on the server.'),
  branch: z
    .string()
    .max(255)
    .regex(/^(?!.*\.\.)[^\s~^:?*[\\]+$/, 'Not the name of a branch')
    .optional()
    .describe("By default the repository's default branch."),
  webUrl: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional()
    .describe('Where people browse it. By default from url.'),
  refreshMinutes: z.number().min(0).max(525_600).optional().describe('How often to look for new commits. 0 is never.'),
});

export function sourceTools({ blobs, vault, catalog, locate, maxSources, startIndexing }: SourceToolParts): Tool[] {
  async function add(
    input: z.output<typeof sourceInput>,
    context: ToolContext,
    login?: string,
  ): Promise<OperationStarted> {
    const { tenant, credential } = context.caller;
    const location = await locate(tenant, input.url);
    const url = location.type === 'remote' ? location.url : input.url;
    const source = {
      ...input,
      url,
      place: placeAt(location),
      keeper: { ...credential, durable: true },
      ...(login && { login: await vault.seal(loginContext(tenant, url), login) }),
    };
    await catalog.execute(context.origin, (state) => decideSave(state, source, maxSources));
    return startIndexing({ repo: input.repo }, context);
  }

  return [
    defineTool({
      ...MANAGE,
      name: 'knowledge_source_add',
      description:
        'Adds a git repository to a project of the knowledge index, or changes its settings, and indexes it in the background. Follow it with operation_get.',
      behavior: 'mutating',
      route: { method: 'post', path: '/knowledge/sources', status: 202 },
      input: sourceInput,
      output: operationStarted,
      run: (input, context) => add(input, context),
    }),
    defineTool({
      ...MANAGE,
      name: 'knowledge_private_source_add',
      description: 'Like knowledge_source_add, for a repository that needs a token. The token is stored sealed.',
      behavior: 'mutating',
      sessionOnly: true,
      route: { method: 'post', path: '/knowledge/private-sources', status: 202 },
      input: sourceInput.extend({
        token: secret(z.string().trim().min(1).max(4096)),
        username: z
          .string()
          .regex(/^[^:]{1,200}$/)
          .default('git')
          .describe('Most hosts take any name with a token.'),
      }),
      output: operationStarted,
      run: ({ token, username, ...input }, context) => add(input, context, `${username}:${token}`),
    }),
    defineTool({
      ...MANAGE,
      name: 'knowledge_source_reindex',
      description:
        "Brings a repository's index up to its newest commit, in the background. Follow it with operation_get.",
      behavior: 'mutating',
      route: { method: 'post', path: '/knowledge/reindexings', status: 202 },
      input: z.strictObject({ repo: repoName }),
      output: operationStarted,
      async run({ repo }, context) {
        requireSource(await catalog.load(context.caller.tenant), repo);
        return startIndexing({ repo }, context);
      },
    }),
    defineTool({
      ...MANAGE,
      name: 'knowledge_source_remove',
      description: 'Removes a repository from the knowledge index and deletes its index. The repository is untouched.',
      behavior: 'destructive',
      route: { method: 'post', path: '/knowledge/removals' },
      input: z.strictObject({ repo: repoName }),
      output: z.object({ repo: z.string() }),
      async preview({ repo }, { caller }) {
        const { source } = requireSource(await catalog.load(caller.tenant), repo);
        return { summary: `Remove ${source.repo} of project ${source.project} from the knowledge index.`, targets: [] };
      },
      async run({ repo }, { origin }) {
        let key: string | undefined;
        await catalog.execute(origin, (state) => {
          key = requireSource(state, repo).index?.key;
          return [{ type: 'KnowledgeSourceRemoved', repo }];
        });
        if (key) await blobs.delete(key);
        return { repo };
      },
    }),
  ];
}
