import { auditable, coreProblem, defineTool, requireAuthorities, type Caller, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { MANAGE, projectName, repoName } from '../schemas.ts';
import { nameKey, ruleKey, rulesOver, type Catalog, type Rule } from './catalog.ts';
import { admits } from './readable.ts';

const target = z.strictObject({ project: projectName.optional(), repo: repoName.optional() });
const rule = z.object({
  scope: z.enum(['project', 'repo']),
  name: z.string(),
  roleIds: z.array(z.string()),
  groups: z.array(z.string()),
});

function named({ project, repo }: z.output<typeof target>): Pick<Rule, 'scope' | 'name'> {
  if (project && !repo) return { scope: 'project', name: project };
  if (repo && !project) return { scope: 'repo', name: repo };
  throw coreProblem('core.validation-failed', 'Give either project or repo.');
}

/** Someone whom a rule keeps out may change it only if they decide on access in general. */
function requireMayChange(caller: Caller, rules: readonly (Rule | undefined)[]): void {
  if (rules.some((one) => one && !admits(one, caller))) requireAuthorities(caller, ['roles.manage']);
}

export function accessTools(catalog: Catalog): Tool[] {
  return [
    defineTool({
      ...MANAGE,
      name: 'knowledge_access_restrict',
      description:
        'Lets only these roles and OIDC groups read a project or a repository, which need not be added yet. Replaces its rule.',
      behavior: 'mutating',
      sessionOnly: true,
      route: { method: 'post', path: '/knowledge/restrictions' },
      input: target.extend({
        roleIds: z
          .array(auditable(z.string().min(1).max(100)))
          .max(100)
          .default([]),
        groups: z.array(z.string().min(1).max(300)).max(100).default([]),
      }),
      output: rule,
      async run({ roleIds, groups, ...input }, { caller, origin }) {
        const restriction = { ...named(input), roleIds, groups };
        await catalog.execute(origin, ({ rules }) => {
          requireMayChange(caller, [rules.get(ruleKey(restriction.scope, restriction.name))]);
          return [{ type: 'KnowledgeAccessRestricted', rule: restriction }];
        });
        return restriction;
      },
    }),
    defineTool({
      ...MANAGE,
      name: 'knowledge_access_open',
      description:
        'Removes the rule of a project or a repository. A repository also loses the rules of names that it has left.',
      behavior: 'mutating',
      sessionOnly: true,
      route: { method: 'post', path: '/knowledge/openings' },
      input: target,
      output: rule.pick({ scope: true, name: true }),
      async run(input, { caller, origin }) {
        const opened = named(input);
        await catalog.execute(origin, (state) => {
          const entry = opened.scope === 'repo' ? state.entries.get(nameKey(opened.name)) : undefined;
          requireMayChange(
            caller,
            entry ? rulesOver(state, entry) : [state.rules.get(ruleKey(opened.scope, opened.name))],
          );
          return [{ type: 'KnowledgeAccessOpened', ...opened }];
        });
        return opened;
      },
    }),
    defineTool({
      ...MANAGE,
      name: 'knowledge_setup_get',
      description: 'Shows every source with its settings, indexed or not, and every access rule.',
      behavior: 'read-only',
      // It names repositories that the caller may not read, which no model is told about.
      sessionOnly: true,
      route: { method: 'get', path: '/knowledge/setup' },
      input: z.strictObject({}),
      output: z.object({
        sources: z.array(
          z.object({
            project: z.string(),
            repo: z.string(),
            url: z.string(),
            branch: z.string().optional(),
            webUrl: z.string().optional(),
            refreshMinutes: z.number().optional(),
            hasToken: z.boolean(),
            addedBy: z.string(),
            restrictedBy: z
              .array(rule.pick({ scope: true, name: true }))
              .describe('The rules that a reader must pass.'),
            commitSha: z.string().optional().describe('Missing until it has been indexed.'),
          }),
        ),
        rules: z.array(rule),
      }),
      async run(_input, { caller }) {
        const state = await catalog.load(caller.tenant);
        const sources = [...state.entries.values()].map((entry) => {
          const { login, keeper, place, ...settings } = entry.source;
          return {
            ...settings,
            hasToken: login !== undefined,
            addedBy: keeper.userId,
            restrictedBy: rulesOver(state, entry),
            commitSha: entry.index?.commitSha,
          };
        });
        return { sources, rules: [...state.rules.values()] };
      },
    }),
  ];
}
