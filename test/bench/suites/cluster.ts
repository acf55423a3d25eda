import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import startStores from '../../cluster/support/start-stores.js';
import stopStores from '../../cluster/support/stop-stores.js';
import type { ClusterDeployment } from '../../cluster/deployment.ts';
import { client, messagesPath, readEvents } from '../../support/client.ts';
import { startInstallation, type Installation } from '../../support/installation.ts';
import { callsTool } from '../../support/scripted-model.ts';
import { figure, percentile, type Suite } from '../suite.ts';

const CLIENTS = 50;

/** User and system time so far. Linux only. */
function cpuMs(pids: number[]): number {
  const ticks = pids.flatMap((pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15));
  return ticks.reduce((sum, count) => sum + Number(count) * 10, 0);
}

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
  const via = (index: number) => gateways[index % gateways.length];
  const rate = async (task: (index: number) => Promise<unknown>) => {
    await perSecond(8000 * scale, task);
    return `${figure(await perSecond(8000 * scale, task))} a second`;
  };
  const chat = async (index: number) => {
    const { error } = await via(index).chat('Hi');
    if (error) throw new Error(error.detail);
  };

  report(`Text turns, ${CLIENTS} clients`, await rate(chat));
  const firstText = [];
  for (let turn = 0; turn < 200 * scale; turn++) {
    const start = performance.now();
    const response = await via(turn).send('POST', messagesPath(crypto.randomUUID()), { text: 'Hi' });
    for await (const { event } of readEvents(response))
      if (event === 'message') firstText[turn] ??= performance.now() - start;
  }
  report(
    'Time to first text, one client',
    `p50 ${figure(percentile(firstText, 0.5))} ms, p95 ${figure(percentile(firstText, 0.95))} ms`,
  );
  bpms.model.script = callsTool('role_list');
  report(`Turns with one tool call, ${CLIENTS} clients`, await rate(chat));

  await sleep(2000);
  const before = cpuMs(bpms.pids());
  await sleep(5000);
  report('CPU of the seven processes when idle', `${figure((cpuMs(bpms.pids()) - before) / 50)}% of a core`);

  const createFiling = (index: number) => via(index).tool('filing_create', { subject: 'Busy' });
  report("One tenant's filing_create, one executor", await rate(createFiling));
  await bpms.addReplica('tool-executor');
  await bpms.addReplica('tool-executor');
  await bpms.start();
  report("One tenant's filing_create, three executors", await rate(createFiling));
}

const suite: Suite = async (options) => {
  await startStores();
  const startedAt = performance.now();
  const bpms = await startInstallation({
    mode: 'cluster',
    config: { limits: { 'concurrent-turns-per-user': CLIENTS } },
  });
  options.report('Starting seven processes on empty stores', `${figure((performance.now() - startedAt) / 1000)} s`);
  await measure(bpms, options).finally(() => bpms.close().then(stopStores));
};
export default suite;
