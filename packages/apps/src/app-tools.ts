import { defineTool, deriveId, findPage, pageInput, pageOf, SURFACES, type Platform, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { filesOf } from './app.ts';
import { appsProjection, appsTable } from './apps-projection.ts';
import { editing, inApp, reading } from './fields.ts';
import { problem } from './problems.ts';
import { scopeOf } from './reach.ts';
import type { AppStore } from './store.ts';

const card = z.object({ appId: z.string(), name: z.string(), projectId: z.string(), projectName: z.string() });
const nameField = z.string().trim().min(1).max(200);
const projectField = z.uuid().toLowerCase().optional();
// A run is confined to its app's files and branches.
const outsideRuns = { ...editing, surfaces: SURFACES.filter((surface) => surface !== 'run') };

export function appTools({ views }: Platform, store: AppStore): Tool[] {
  async function nameOfProject(tenant: string, projectId: string): Promise<string> {
    const view = await views.current(appsProjection);
    const [sibling] = await view.find(appsTable, { tenant, where: { projectId }, sort: 'name', limit: 1 });
    if (!sibling) throw problem('app.project-not-found', 'No project has this id.');
    return sibling.projectName;
  }

  return [
    defineTool({
      ...outsideRuns,
      name: 'app_create',
      description: 'Creates an app, a set of BPMN diagrams and documents, with a branch main.',
      route: { method: 'post', path: '/apps', status: 201 },
      input: z.strictObject({
        name: nameField,
        projectId: projectField.describe('By default a new project of the same name.'),
      }),
      output: z.object({ appId: z.string(), projectId: z.string() }),
      async run({ name, projectId: given }, context) {
        const { tenant, commandId } = context.origin;
        const appId = deriveId(commandId, 'app');
        const projectId = given ?? deriveId(commandId, 'project');
        const projectName = given ? await nameOfProject(tenant, given) : name;
        await store.create(context, appId, { name, projectId, projectName });
        context.touch(appId, projectId);
        return { appId, projectId };
      },
    }),

    defineTool({
      ...reading,
      name: 'app_list',
      description: 'Lists the apps, with their projects.',
      route: { method: 'get', path: '/apps' },
      input: z.strictObject({ projectId: projectField, ...pageInput }),
      output: pageOf(card),
      async run({ projectId, ...request }, context) {
        const query = { tenant: context.caller.tenant, where: { id: scopeOf(context).appId, projectId } };
        const page = await findPage(
          await views.current(appsProjection),
          appsTable,
          { ...query, sort: 'name' },
          request,
        );
        return { ...page, items: page.items.map((row) => ({ ...row, appId: row.id })) };
      },
    }),

    defineTool({
      ...reading,
      name: 'app_get',
      description: 'Reads an app and lists its branches.',
      route: { method: 'get', path: '/apps/{appId}' },
      input: z.strictObject(inApp),
      output: card.extend({ branches: z.array(z.object({ name: z.string(), files: z.int() })) }),
      async run({ appId }, context) {
        const { app } = await store.open(context, appId);
        const branches = [...app.branches]
          .filter(([name]) => scopeOf(context).branches?.includes(name) ?? true)
          .map(([name, branch]) => ({ name, files: filesOf(branch).length }));
        return { appId, ...app.identity, branches };
      },
    }),

    defineTool({
      ...outsideRuns,
      name: 'app_rename',
      description: 'Gives an app another name. Its project keeps its own.',
      route: { method: 'patch', path: '/apps/{appId}', status: 204 },
      input: z.strictObject({ ...inApp, name: nameField }),
      output: z.object({}),
      async run({ appId, name }, context) {
        await store.change(context, appId, { type: 'AppRenamed', name });
        return {};
      },
    }),

    defineTool({
      ...outsideRuns,
      name: 'app_delete',
      description: 'Deletes an app with all its branches and files. It cannot be undone.',
      behavior: 'destructive',
      route: { method: 'delete', path: '/apps/{appId}', status: 204 },
      input: z.strictObject(inApp),
      output: z.object({}),
      async preview({ appId }, { caller }) {
        const { identity } = await store.find(caller, appId);
        return { summary: `Delete the app ${identity.name}, with all its branches and files.`, targets: [appId] };
      },
      async run({ appId }, context) {
        await store.change(context, appId, { type: 'AppDeleted' });
        return {};
      },
    }),
  ];
}
