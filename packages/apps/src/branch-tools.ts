import { defineTool, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { MAIN, versionAt } from './app.ts';
import { decideCreateBranch, decideDeleteBranch } from './decide.ts';
import { branchField, editing, inApp, pathField, reading } from './fields.ts';
import { decideMerge, divergences, SIDES } from './merge.ts';
import type { AppStore } from './store.ts';

const named = { ...inApp, branch: branchField };

export function branchTools({ open, limits }: AppStore): Tool[] {
  return [
    defineTool({
      ...editing,
      name: 'app_branch_create',
      description: 'Creates a branch of an app as a copy of another.',
      route: { method: 'post', path: '/apps/{appId}/branches', status: 201 },
      input: z.strictObject({ ...named, from: branchField.default(MAIN) }),
      output: z.object({ branch: z.string() }),
      async run({ appId, branch, from }, context) {
        const { change } = await open(context, appId, branch, from);
        await change((app) => decideCreateBranch(app, branch, from, limits.branches));
        return { branch };
      },
    }),

    defineTool({
      ...editing,
      name: 'app_branch_delete',
      description: 'Deletes a branch of an app, with its unmerged changes.',
      behavior: 'destructive',
      route: { method: 'delete', path: '/apps/{appId}/branches', status: 204 },
      input: z.strictObject(named),
      output: z.object({}),
      async preview({ appId, branch }, context) {
        const { app } = await open(context, appId, branch);
        decideDeleteBranch(app, branch);
        return { summary: `Delete the branch ${branch} of the app ${app.identity.name}.`, targets: [appId] };
      },
      async run({ appId, branch }, context) {
        const { change } = await open(context, appId, branch);
        await change((app) => decideDeleteBranch(app, branch));
        return {};
      },
    }),

    defineTool({
      ...reading,
      name: 'app_branch_diff',
      description: 'Lists the files that merging a branch into its base would change, and those in conflict.',
      route: { method: 'get', path: '/apps/{appId}/diff' },
      input: z.strictObject({ ...named, base: branchField.default(MAIN) }),
      output: z.object({
        files: z.array(
          z.object({ path: z.string(), change: z.enum(['added', 'changed', 'deleted']), conflict: z.boolean() }),
        ),
      }),
      async run({ appId, branch, base }, context) {
        const { app } = await open(context, appId, branch, base);
        const files = divergences(app, branch, base)
          .filter(({ keep }) => keep !== 'target')
          .map(({ path, source, target, keep }) => {
            const written = target?.content ? ('changed' as const) : ('added' as const);
            return { path, change: source.content ? written : ('deleted' as const), conflict: !keep };
          });
        return { files };
      },
    }),

    defineTool({
      ...editing,
      name: 'app_branch_merge',
      description: 'Merges a branch into another, file by file. If both changed a file, nothing is merged.',
      route: { method: 'post', path: '/apps/{appId}/merges' },
      input: z.strictObject({
        ...named,
        into: branchField.default(MAIN),
        resolutions: z
          .array(z.strictObject({ path: pathField, keep: z.enum(SIDES) }))
          .default([])
          .describe('For each file in conflict, whose text to keep.'),
      }),
      output: z.object({ changed: z.array(z.string()) }),
      async run({ appId, ...merge }, context) {
        const { change } = await open(context, appId, merge.branch, merge.into);
        const { commandId, cause } = context.call;
        const app = await change((current) => decideMerge(current, { ...merge, runId: cause?.runId }, limits.files));
        const changed = app.versions
          .filter((version) => version.commandId === commandId)
          .filter(({ content, previous }) => content?.hash !== versionAt(app, previous)?.content?.hash);
        return { changed: changed.map(({ path }) => path) };
      },
    }),
  ];
}
