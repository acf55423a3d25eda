import {
  auditable,
  coreProblem,
  defineTool,
  type Core,
  type Origin,
  type TenantSettings,
  type Tool,
} from '@bpms/kernel';
import { z } from 'zod';
import { controlsSchema, LAYERS, type Controls } from './controls.ts';
import { problem } from './problems.ts';

/** Without these, nobody could sign out or switch a tool on again. */
const ALWAYS_ON = ['account', 'controls'];

const layers = z.object({ tenant: controlsSchema, operator: controlsSchema });
const layersOf = (settings: TenantSettings): z.input<typeof layers> => ({
  tenant: (settings.get(LAYERS.tenant) ?? {}) as Controls,
  operator: (settings.get(LAYERS.operator) ?? {}) as Controls,
});
const shared = { toolset: 'controls', sessionOnly: true, output: layers };
const ofTenant = { tenantId: auditable(z.string().max(63)) };

export function controlTools({ access, tools, audit }: Core): Tool[] {
  async function replace(origin: Origin, layer: string, controls: Controls): Promise<z.input<typeof layers>> {
    const needed = tools
      .all()
      .find(({ name, toolset }) => ALWAYS_ON.includes(toolset) && controls.toolsOff?.includes(name));
    if (needed) throw coreProblem('core.validation-failed', `toolsOff: ${needed.name} cannot be switched off.`);
    await access.changeSetting(origin, layer, () => (Object.keys(controls).length > 0 ? controls : undefined));
    return layersOf(await access.settings(origin.tenant));
  }

  async function existing(tenant: string): Promise<string> {
    if (!(await access.tenants()).includes(tenant))
      throw problem('governance.tenant-not-found', 'No tenant has this id.');
    return tenant;
  }

  return [
    defineTool({
      ...shared,
      name: 'controls_get',
      description:
        "Reads the tenant's off switches, budgets and rate limits: its own, and those that the operator set.",
      authorities: ['controls.manage'],
      behavior: 'read-only',
      route: { method: 'get', path: '/controls' },
      input: z.strictObject({}),
      run: (_, { caller }) => layersOf(caller.settings),
    }),
    defineTool({
      ...shared,
      name: 'controls_set',
      description: "Replaces the tenant's own off switches, budgets and rate limits.",
      authorities: ['controls.manage'],
      behavior: 'mutating',
      route: { method: 'put', path: '/controls' },
      input: controlsSchema,
      run: (controls, { origin }) => replace(origin, LAYERS.tenant, controls),
    }),
    defineTool({
      ...shared,
      name: 'tenant_controls_get',
      description: "Reads any tenant's off switches, budgets and rate limits.",
      authorities: ['tenants.manage'],
      behavior: 'read-only',
      route: { method: 'get', path: '/tenants/{tenantId}/controls' },
      input: z.strictObject(ofTenant),
      run: async ({ tenantId }) => layersOf(await access.settings(await existing(tenantId))),
    }),
    defineTool({
      ...shared,
      name: 'tenant_controls_set',
      description: "Replaces the operator's off switches, budgets and rate limits for a tenant, which it cannot lift.",
      authorities: ['tenants.manage'],
      behavior: 'mutating',
      route: { method: 'put', path: '/tenants/{tenantId}/controls' },
      input: controlsSchema.extend(ofTenant),
      async run({ tenantId, ...controls }, { origin, touch }) {
        const tenant = await existing(tenantId);
        touch(tenant);
        const result = await replace({ ...origin, tenant }, LAYERS.operator, controls);
        // The tenant's own log shows that the operator acted on it.
        if (tenant !== origin.tenant)
          await audit.record({ tenant, surface: 'system', tool: 'tenant_controls_set', outcome: 'succeeded' });
        return result;
      },
    }),
  ];
}
