import { repeat, type Caller, type Core, type Feature } from '@bpms/kernel';
import { controlTools } from './control-tools.ts';
import { controlsOf, lowest, type Controls } from './controls.ts';
import { masterKeyTools } from './master-key-tools.ts';
import { problem } from './problems.ts';
import { rateLimits } from './rate-limits.ts';
import { usageTools } from './usage-tools.ts';
import { usageOfTenants } from './usage.ts';

const SNAPSHOT_INTERVAL_MS = 5 * 60_000;

export function createGovernance(core: Core): Feature {
  const { access, bus, logger } = core;
  const usageOf = usageOfTenants(core);
  const takeUse = rateLimits(core.log);

  async function checkBudgets({ tenant, userId }: Caller, layers: readonly Controls[]): Promise<void> {
    const [ofTenant, ofUser] = [lowest(layers, 'tokensPerMonth'), lowest(layers, 'tokensPerUserPerMonth')];
    if (ofTenant === Infinity && ofUser === Infinity) return;
    const now = new Date();
    const used = (await usageOf(tenant)).get(now.toISOString().slice(0, 7));
    const whose =
      (used?.tokens ?? 0) >= ofTenant ? "The tenant's" : (used?.tokensByUser.get(userId) ?? 0) >= ofUser && 'Your';
    if (!whose) return;
    const retryAfterSeconds = Math.ceil((Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1) - now.getTime()) / 1000);
    throw problem('governance.budget-spent', `${whose} tokens for this month are used up.`, { retryAfterSeconds });
  }

  /** Folding now and then keeps the snapshots fresh, so that no report has far to catch up. */
  async function foldUsage(): Promise<void> {
    for (const tenant of await access.tenants()) await usageOf(tenant);
  }

  return {
    tools: [...controlTools(core), ...usageTools(core, usageOf), ...masterKeyTools(core)],
    operatorAuthorities: ['keys.manage'],

    withhold({ name }, { settings }) {
      const isOff = settings.size > 0 && controlsOf(settings).some(({ toolsOff }) => toolsOff?.includes(name));
      return isOff ? problem('governance.tool-off', `${name} is switched off for this tenant.`) : undefined;
    },

    async admit(caller, act) {
      const { tenant, userId, settings } = caller;
      const layers = controlsOf(settings);
      if (layers.length === 0) return;
      if (act === 'embedding') return checkBudgets(caller, layers);
      if (layers.some(({ agentsOff }) => agentsOff))
        throw problem('governance.agents-off', 'Agents are switched off for this tenant.');
      if (act === 'tool-call')
        return takeUse(tenant, `calls:${userId}`, lowest(layers, 'toolCallsPerUserPerMinute'), 'tool calls per user');
      await checkBudgets(caller, layers);
      if (act === 'model-step') return;
      await takeUse(tenant, `turns:${userId}`, lowest(layers, 'turnsPerUserPerMinute'), 'turns per user');
      await takeUse(tenant, 'turns', lowest(layers, 'turnsPerMinute'), 'turns');
    },

    start: {
      'operations-worker': () =>
        bus.lead('operations-worker', 'usage', (signal) =>
          repeat({ name: 'Folding usage', intervalMs: SNAPSHOT_INTERVAL_MS, signal, logger }, foldUsage),
        ),
    },
  };
}
