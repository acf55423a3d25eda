import { startInstallation } from '../support/installation.ts';
import { ownRig, peerRig, type Load, type Measured, type Rig, type Target } from './rig.ts';
import { figure, percentile } from './suite.ts';

export type Workload = Omit<Load, keyof Target>;

/** With `BPMS_BENCH_PEERS`, the folder of the peer benchmark, LangGraph is measured beside the product. */
export const startRig = () => (process.env.BPMS_BENCH_PEERS ? peerRig(process.env.BPMS_BENCH_PEERS) : ownRig());

/** The product on default settings, except that one user may stand for all the clients. */
export async function startProduct(rig: Rig, mode: 'embedded' | 'cluster') {
  const config = { limits: { 'concurrent-turns-per-user': 10_000 } };
  const bpms = await startInstallation({ mode, config, env: { BPMS_AGENT_BASE_URL: rig.modelUrl } });
  const { token } = await bpms.newUser(bpms.operator, ['roles.read']);
  return { name: 'BPMS', url: bpms.url, pids: bpms.pids(), token, adminToken: bpms.operator.token, stop: bpms.close };
}

/** Runs the task on fresh processes of the product and, if the rig has one, of the peer. */
export async function withContenders(
  rig: Rig,
  mode: 'embedded' | 'cluster',
  task: (contenders: (Target & { name: string })[]) => Promise<void>,
) {
  const contenders = [
    await startProduct(rig, mode),
    ...(rig.startPeer ? [{ name: 'LangGraph', ...(await rig.startPeer()) }] : []),
  ];
  await task(contenders).finally(() => Promise.all(contenders.map(({ stop }) => stop())));
}

export async function measure(rig: Rig, { url, pids, token }: Target, workload: Workload): Promise<Measured> {
  const measured = await rig.load({ url, pids, token, ...workload });
  if (measured.errors > 0) throw new Error(`Turns failed: ${JSON.stringify(measured)}`);
  return measured;
}

/** Each contender's median, and how the product's compares with the peer's. */
export function compare(contenders: { name: string }[], runs: Measured[][], key: keyof Measured): string {
  const medians = runs.map((results) =>
    percentile(
      results.map((result) => result[key]),
      0.5,
    ),
  );
  const each = medians.map((median, index) => `${contenders[index].name} ${figure(median)}`).join(', ');
  return medians.length > 1 ? `${each} (${figure(medians[0] / medians[1])}x)` : each;
}
