import { setTimeout as sleep } from 'node:timers/promises';
import { CLERK, mcpToken } from '../../support/mcp.ts';
import { workspaceToken } from '../../support/runs.ts';
import type { ModelCall, Reply } from '../../support/scripted-model.ts';
import { TENANTS, type Stage } from '../stage.ts';
import type { Verdict } from '../verdict.ts';

const THINKING_MS = 60;
let marks = 0;

/** A word that no other call uses, and that tells whose it is. */
export const markOf = ({ index }: { index: number }) => `tenant${index}mark${++marks}`;
export const tenantsIn = (text: string) => [...new Set(text.match(/(?<=tenant)\d+(?=mark)/g))].map(Number);

/** A prompt that has the model make these calls in turn, and answer with their results. */
export const promptFor = (mark: string, calls: [string, unknown][] = []) => JSON.stringify({ mark, calls });

async function obey({ question, results }: ModelCall): Promise<Reply> {
  await sleep(THINKING_MS);
  const next = JSON.parse(question).calls[results.length];
  return next ? { calls: [next] } : JSON.stringify(results);
}

async function createTenant({ bpms }: Stage, index: number) {
  const admin = await bpms.newTenant(TENANTS[index]);
  const apiKey = index === 0 ? 'installation-key' : `key-${index}`;
  if (index > 0) await admin.tool('provider_set', { provider: 'own', model: 'scripted', apiKey });
  const authorities = [...CLERK, 'apps.read', 'bank.pay'];
  const { appId } = await admin.tool('app_create', { name: 'Orders' });
  const subject = markOf({ index });
  return {
    index,
    id: admin.tenant,
    apiKey,
    admin,
    appId,
    /** The filing that takes the tenant's comments. */
    filingId: (await admin.tool('filing_create', { subject })).id as string,
    /** A user with no authority. */
    guest: await bpms.newUser(admin, []),
    mcpToken: (await mcpToken(admin, authorities)).token,
    apiToken: (await workspaceToken(admin, appId, { authorities })).token,
  };
}
export type Tenant = Awaited<ReturnType<typeof createTenant>>;

/** The first tenant uses the installation's model, and the others a provider of their own choice. */
export async function createTenants(stage: Stage, { judge }: Verdict): Promise<Tenant[]> {
  const tenants = await Promise.all(TENANTS.map((_, index) => createTenant(stage, index)));
  for (const model of [stage.bpms.model, stage.ownModel]) {
    const isOwn = model === stage.ownModel;
    model.script = (call) => {
      // Only their number is wanted, and each holds every tool's schema.
      model.calls[model.calls.length - 1] = undefined;
      const [index, ...others] = tenantsIn(JSON.stringify(call.body.messages));
      const key = call.headers.authorization;
      judge('foreignText', others.length === 0, { prompt: call.question, others });
      judge('provider', isOwn === index > 0 && key === `Bearer ${tenants[index].apiKey}`, { index, isOwn, key });
      return isOwn && stage.ownModel.isDown ? { status: 500 } : obey(call);
    };
  }
  return tenants;
}
