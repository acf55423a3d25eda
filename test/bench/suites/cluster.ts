import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterDeployment } from '../../cluster/deployment.ts';
import { client } from '../../support/client.ts';
import { startInstallation, type Installation } from '../../support/installation.ts';
import { cpuMs } from '../rig.ts';
import { figure, percentile, timeEach, type Suite } from '../suite.ts';

const CLIENTS = 32;
const IDLE_MS = 5000;

async function perSecond(ms: number, task: (index: number) => Promise<unknown>): Promise<number> {
  const start = performance.now();
  let done = 0;
  await Promise.all(
    Array.from({ length: CLIENTS }, async (_, index) => {
      for (; performance.now() - start < ms; done++) await task(index);
    }),
  );
  return (done * 1000) / (performance.now() - start);
}

async function measure(bpms: Installation & ClusterDeployment, { scale, report }: Parameters<Suite>[0]) {
  const gateways = bpms.running('gateway').map(({ url }) => client(url, bpms.operator.token));
  const createFiling = (index: number) => gateways[index % gateways.length].tool('filing_create', { subject: 'Busy' });
  async function reportCalls(executors: string) {
    await perSecond(15_000 * scale, createFiling);
    report(
      `One tenant's filing_create, ${executors}, ${CLIENTS} clients`,
      `${figure(await perSecond(8000 * scale, createFiling))} a second`,
    );
    report('The same, one client', `p50 ${figure(percentile(await timeEach(200 * scale, createFiling), 0.5))} ms`);
  }

  await reportCalls('one executor');
  await sleep(IDLE_MS);
  const before = cpuMs(bpms.pids());
  await sleep(IDLE_MS);
  report(
    'CPU of the seven processes when idle',
    `${figure((100 * (cpuMs(bpms.pids()) - before)) / IDLE_MS)}% of a core`,
  );
  await bpms.addReplica('tool-executor');
  await bpms.addReplica('tool-executor');
  await bpms.start();
  await reportCalls('three executors');
}

const suite: Suite = async (options) => {
  if (options.mode !== 'cluster') return options.report('Not measured', 'It needs --mode cluster');
  const startedAt = performance.now();
  const bpms = await startInstallation({ mode: 'cluster' });
  options.report('Starting seven processes on empty stores', `${figure((performance.now() - startedAt) / 1000)} s`);
  await measure(bpms, options).finally(bpms.close);
};
export default suite;
