import {
  describeFinding,
  diffSchema,
  editsSchema,
  isDiagram,
  type BpmnEngine,
  type Diff,
  type EngineOf,
  type Report,
} from '@bpms/bpmn';
import { coreProblem, defineTool, isProblem, type Tool, type ToolContext } from '@bpms/kernel';
import { z } from 'zod';
import { branchOf, isLive, liveVersionOf, versionAt, versionOf, type App, type Version } from './app.ts';
import { decideChange } from './decide.ts';
import { atPath, editing } from './fields.ts';
import { problem } from './problems.ts';
import type { AppStore, OpenApp } from './store.ts';

const EDIT_ATTEMPTS = 10;

const written = z.object({
  version: z.int(),
  findings: z.array(z.string()).describe("A diagram's faults and warnings."),
});
const editInput = z.strictObject({
  ...atPath,
  edits: editsSchema,
  allowErrors: z.boolean().default(false).describe('Saves an unfinished diagram despite new errors.'),
});

interface Draft {
  branch: string;
  path: string;
  text: string;
  baseVersion?: number;
}

const madeBy = ({ versions }: App, { call }: ToolContext): Version | undefined =>
  versions.findLast(({ commandId }) => commandId === call.commandId);

const described = (report?: Report): string[] => report?.findings.map(describeFinding) ?? [];

export function writingTools({ open, limits }: AppStore, engineOf: EngineOf): Tool[] {
  async function save({ keep, change }: OpenApp, draft: Draft, context: ToolContext): Promise<number> {
    const { branch, path, text, baseVersion } = draft;
    const file = { branch, path, content: await keep(text), runId: context.call.cause?.runId };
    const app = await change((current) => decideChange(current, file, limits.files, baseVersion));
    return (madeBy(app, context) ?? versionOf(app, branch, path)).number;
  }

  /** Applying the edits again would fail or double them, so a repeat describes what the first call did. */
  async function recount(
    engine: BpmnEngine,
    { app, read }: OpenApp,
    first: Version,
  ): Promise<z.input<typeof written> & { diff: Diff }> {
    const [before, xml] = await Promise.all([read(versionAt(app, first.previous)?.content), read(first.content)]);
    const baseline = before || (await engine.edit({ edits: [{ op: 'layout' }] })).xml;
    const report = await engine.validate({ xml, baseline: before || null });
    return { version: first.number, diff: await engine.diff(baseline, xml), findings: described(report) };
  }

  async function edit(input: z.output<typeof editInput>, context: ToolContext): ReturnType<typeof recount> {
    const { appId, branch, path, edits, allowErrors } = input;
    const opened = await open(context, appId, branch);
    const engine = engineOf(context.caller);
    const first = madeBy(opened.app, context);
    if (first) return recount(engine, opened, first);
    const head = branchOf(opened.app, branch).get(path);
    const result = await engine.edit({ xml: (await opened.read(head?.content)) || null, edits });
    if (!result.ok && !allowErrors) {
      const faults = result.findings.filter(({ isNew, severity }) => isNew && severity === 'error');
      throw problem('app.edit-rejected', `Nothing was saved. ${faults.map(describeFinding).join(' ')}`);
    }
    const draft = { branch, path, text: result.xml, baseVersion: isLive(head) ? head.number : 0 };
    return { version: await save(opened, draft, context), diff: result.diff, findings: described(result) };
  }

  return [
    defineTool({
      ...editing,
      name: 'app_file_write',
      description: 'Saves the whole text of a file of an app as a new version. A .bpmn file is a diagram.',
      route: { method: 'put', path: '/apps/{appId}/file' },
      // JSON's escapes can double a text.
      maxInputBytes: 2 * limits.fileBytes,
      input: z.strictObject({
        ...atPath,
        content: z.string(),
        baseVersion: z.int().min(0).optional().describe('Refuses if the file has moved on from it. 0 for a new file.'),
      }),
      output: written,
      async run({ appId, content: text, ...file }, context) {
        const opened = await open(context, appId, file.branch);
        const report = isDiagram(file.path) ? await engineOf(context.caller).validate({ xml: text }) : undefined;
        return { version: await save(opened, { ...file, text }, context), findings: described(report) };
      },
    }),

    defineTool({
      ...editing,
      name: 'app_diagram_edit',
      description:
        'Applies small edits to a .bpmn file of an app and saves it, unless they add errors. A new file starts as the empty Process_1.',
      route: { method: 'post', path: '/apps/{appId}/file/edits' },
      input: editInput,
      output: written.extend({ diff: diffSchema }),
      async run(input, context) {
        if (!isDiagram(input.path)) throw coreProblem('core.validation-failed', 'path: Expected a .bpmn file.');
        // Edits name elements, not lines, so they can be applied to the version that another writer has just saved.
        for (let attempt = 1; ; attempt++) {
          try {
            return await edit(input, context);
          } catch (error) {
            if (!isProblem(error, 'app.version-conflict') || attempt === EDIT_ATTEMPTS) throw error;
          }
        }
      },
    }),

    defineTool({
      ...editing,
      name: 'app_file_delete',
      description: 'Deletes a file from a branch of an app. Its earlier versions stay readable.',
      behavior: 'destructive',
      route: { method: 'delete', path: '/apps/{appId}/file', status: 204 },
      input: z.strictObject({ ...atPath, baseVersion: z.int().positive().optional() }),
      output: z.object({}),
      async preview(input, context) {
        const { appId, branch, path } = input;
        const { app } = await open(context, appId, branch);
        const { number } = liveVersionOf(app, branch, path);
        const summary = `Delete ${path} from the branch ${branch} of the app ${app.identity.name}.`;
        return { summary, targets: [appId], input: { baseVersion: number, ...input } };
      },
      async run({ appId, branch, path, baseVersion }, context) {
        const { change } = await open(context, appId, branch);
        const file = { branch, path, content: null, runId: context.call.cause?.runId };
        await change((app) => {
          liveVersionOf(app, branch, path);
          return decideChange(app, file, limits.files, baseVersion);
        });
        return {};
      },
    }),
  ];
}
