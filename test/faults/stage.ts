import { SERVICES, startAll } from '@bpms/kernel';
import type { ClusterDeployment } from '../cluster/deployment.ts';
import { relayTo } from '../cluster/support/relay.ts';
import { startInstallation, type Installation, type MODE } from '../support/installation.ts';
import { freePort, type Env } from '../support/process.ts';
import { startScriptedModel } from '../support/scripted-model.ts';
import { startOutside } from './outside.ts';
import { startOwnStores } from './stores.ts';

export type Mode = typeof MODE;
export const LEASE_MS = 3000;
export const TENANTS = ['ash', 'birch', 'cedar'];

/** The product with all that surrounds it. A cluster has two replicas of each service. */
export async function startStage(mode: Mode, env?: Env) {
  const [outside, ownModel] = await Promise.all([startOutside(), startScriptedModel()]);
  const tools = { pay: { authorities: ['bank.pay'], behavior: 'mutating' } };
  const bankOf = (tenant: string) => ({ type: 'openapi', url: outside.url, 'allow-private': true, tenant, tools });
  const stores = mode === 'cluster' ? await startOwnStores() : undefined;
  const bpms = (await startInstallation({
    mode,
    env,
    replicas: [...SERVICES, ...SERVICES],
    config: {
      agent: { providers: { own: { type: 'openai', 'base-url': ownModel.url, 'allow-private': true } } },
      mounts: Object.fromEntries(TENANTS.map((tenant) => [tenant, bankOf(tenant)])),
      limits: { 'mount-timeout': '5s' },
      work: { lease: `${LEASE_MS}ms` },
      webhooks: { 'allow-private': true, 'retry-delays': Array(100).fill('1s') },
      erasure: { settle: '500ms', 'final-sweep': '2s' },
      audit: { checkpoints: { interval: '2s' } },
    },
  }).catch(async (error) => {
    await stores?.stop();
    throw error;
  })) as Installation & ClusterDeployment;

  // An interrupted run leaves no process behind, not even a paused one.
  process.once('exit', () => void bpms.kill('SIGKILL'));

  const port = await freePort();
  const front = relayTo('127.0.0.1', Number(new URL(bpms.url).port), port);
  await front.open();

  return {
    mode,
    bpms,
    stores,
    outside,
    /** The provider that all tenants but the first have chosen. */
    ownModel: Object.assign(ownModel, { isDown: false }),
    /** Between the clients and the product. */
    front: { ...front, url: `http://127.0.0.1:${port}` },
    close: await startAll(
      [outside.close, ownModel.close, stores?.stop, bpms.close, front.close].map((stop) => () => async () => {
        await stop?.();
      }),
    ),
  };
}
export type Stage = Awaited<ReturnType<typeof startStage>>;
