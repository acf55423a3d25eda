import { coreProblem, defineTool, isProblem, pageOf, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { isUsable } from './definition.ts';
import { requireMount, type Parts } from './parts.ts';
import { reconcile } from './pins.ts';
import { problem } from './problems.ts';
import { mountSummary, reportUpstream, summaryOf, upstreamReport } from './reports.ts';
import { servedName } from './served-tools.ts';
import { credentialFields, declaredTools, mountName, specFields, upstreamName } from './spec.ts';
import { sourceOf, type Mount } from './store.ts';

const shared = { toolset: 'mounts', authorities: ['mounts.manage'], sessionOnly: true };
const named = z.strictObject({ name: mountName });
const PATH = '/mounts/{name}';

function requireOwn(mount: Mount | undefined): void {
  if (mount?.configured) throw problem('mount.configured', "This mount is set in the operator's configuration file.");
}

export function mountTools({ core, egress, store, credentials, connections, checks, limits }: Parts): Tool[] {
  function requireFreeNames(mount: Mount, others: readonly Mount[]): void {
    const builtIn = core.tools.all();
    if (builtIn.some(({ toolset }) => toolset === mount.name))
      throw problem('mount.name-taken', `${mount.name} is the name of a built-in toolset.`);
    const namesOf = ({ name, spec }: Mount): string[] =>
      [...declaredTools(spec).keys()].map((tool) => servedName(name, tool));
    const taken = new Set([...builtIn.map(({ name }) => name), ...others.flatMap(namesOf)]);
    for (const name of namesOf(mount)) {
      if (taken.has(name)) throw problem('mount.name-taken', `Another tool is already served as ${name}.`);
      taken.add(name);
    }
  }

  const summary = async (tenant: string, name: string): Promise<z.input<typeof mountSummary>> =>
    summaryOf(await requireMount(store, tenant, name));

  return [
    defineTool({
      ...shared,
      name: 'mount_list',
      description: "Lists the tenant's mounted MCP servers and OpenAPI services.",
      behavior: 'read-only',
      route: { method: 'get', path: '/mounts' },
      input: z.strictObject({}),
      output: pageOf(mountSummary),
      run: async (_, { caller }) => ({
        items: (await store.all(caller.tenant, caller.settings)).map(summaryOf),
        nextCursor: null,
      }),
    }),

    defineTool({
      ...shared,
      name: 'mount_get',
      description: "Asks a mount's upstream for its tools, and tells which are offered and which have changed.",
      behavior: 'read-only',
      route: { method: 'get', path: PATH },
      input: named,
      output: mountSummary.extend({ problem: z.string().nullable(), upstream: z.array(upstreamReport) }),
      async run({ name }, { caller: { tenant } }) {
        const before = await requireMount(store, tenant, name);
        const tools = await connections.tools(before).catch((error: unknown) => {
          if (isProblem(error)) return error;
          throw error;
        });
        if (isProblem(tools)) return { ...summaryOf(before), problem: tools.message, upstream: [] };
        await checks.record(before, tools);
        const mount = await requireMount(store, tenant, name);
        return { ...summaryOf(mount), problem: null, upstream: reportUpstream(mount, tools) };
      },
    }),

    defineTool({
      ...shared,
      name: 'mount_set',
      description: 'Creates or replaces a mount. Newly declared tools are accepted as the upstream defines them now.',
      behavior: 'mutating',
      maxInputBytes: limits.documentBytes,
      route: { method: 'put', path: PATH },
      input: named.extend({
        ...specFields,
        documentText: z.string().min(1).optional().describe('The OpenAPI document itself, as JSON or YAML.'),
        credential: z.strictObject(credentialFields).optional().describe('If left out, it is kept while the URL is.'),
      }),
      output: mountSummary,
      async run({ name, credential, ...given }, { caller: { tenant, settings }, origin }) {
        const mounts = await store.all(tenant, settings);
        const [before, others] = [mounts.find((one) => one.name === name), mounts.filter((one) => one.name !== name)];
        requireOwn(before);
        if (others.length >= limits.perTenant)
          throw problem('mount.too-many', `A tenant has at most ${limits.perTenant} mounts.`);
        await egress.check(given.url);

        const place = { tenant, name, source: sourceOf(given) };
        const kept = before?.source === place.source ? before : undefined;
        const sealed = credential ? await credentials.sealShared(place, credential) : kept?.sealedCredential;
        const auth = given.auth ?? (credential && before?.spec.auth !== 'per-user' ? 'shared' : before?.spec.auth);
        const mount: Mount = {
          ...place,
          version: before?.version,
          spec: { ...given, auth: auth ?? 'none' },
          pins: kept?.pins ?? [],
        };
        const { spec } = mount;
        if (spec.auth === 'shared' && !sealed)
          throw coreProblem('core.validation-failed', 'credential: A shared credential is needed for this URL.');
        if (spec.auth === 'shared' || spec.auth === 'per-user') mount.sealedCredential = sealed;
        if (!spec.document) spec.documentText ??= kept?.spec.documentText;
        requireFreeNames(mount, others);

        const declared = [...declaredTools(spec).keys()];
        const tools = await connections.tools(mount, declared);
        const pins = reconcile(mount, tools);
        const pinned = new Set(pins.map((pin) => pin.name));
        const lacking = declared.find((tool) => !pinned.has(tool));
        if (lacking !== undefined) {
          const found = tools.find((tool) => tool.name === lacking);
          const reason = found && !isUsable(found) ? found.reason : 'The upstream has no such tool.';
          throw coreProblem('core.validation-failed', `tools.${lacking}: ${reason}`);
        }
        await store.save(origin, { ...mount, pins });
        return summary(tenant, name);
      },
    }),

    defineTool({
      ...shared,
      name: 'mount_accept',
      description: 'Offers changed tools again, as mount_get showed them.',
      behavior: 'mutating',
      route: { method: 'post', path: `${PATH}/acceptances` },
      input: named.extend({ tools: z.record(upstreamName, z.string()).describe('The fingerprint of each tool.') }),
      output: mountSummary,
      async run({ name, tools: accepted }, { caller: { tenant }, origin }) {
        const mount = await requireMount(store, tenant, name);
        const tools = await connections.tools(mount, [...declaredTools(mount.spec).keys()]);
        const current = new Map(tools.filter(isUsable).map((tool) => [tool.name, tool.fingerprint]));
        const [stale] = Object.entries(accepted).find(([tool, fingerprint]) => current.get(tool) !== fingerprint) ?? [];
        if (stale !== undefined)
          throw problem('mount.definition-changed', `${stale} is not declared, or has another fingerprint by now.`);
        await store.save(origin, { ...mount, pins: reconcile(mount, tools, Object.values(accepted)) });
        return summary(tenant, name);
      },
    }),

    defineTool({
      ...shared,
      name: 'mount_remove',
      description: 'Removes a mount, with its tools and its shared credential.',
      behavior: 'destructive',
      route: { method: 'delete', path: PATH, status: 204 },
      input: named,
      output: z.object({}),
      async run({ name }, { caller, origin }) {
        const mount = await requireMount(store, caller.tenant, name);
        requireOwn(mount);
        await store.remove(origin, mount);
        return {};
      },
    }),
  ];
}
