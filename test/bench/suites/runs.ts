import { pause } from '@bpms/kernel';
import { startInstallation } from '../../support/installation.ts';
import { AGENTS, workspaceToken } from '../../support/runs.ts';
import { gate, until } from '../../support/wait.ts';
import { figure, memoryMb, spread, timeEach, type Suite } from '../suite.ts';

const SENDERS = 20;
/** Of the queued runs, in the order in which the tenants queue them. */
const SHARES = [0.8, 0.1, 0.1];

const suite: Suite = async ({ scale, mode, report }) => {
  const bpms = await startInstallation({ mode });
  async function workspace() {
    const admin = await bpms.newTenant();
    return workspaceToken(admin, (await admin.tool('app_create', { name: 'Bench' })).appId);
  }
  const memory = () => Math.max(...bpms.pids().map((pid) => memoryMb(pid)));
  const hasNone = async (api, status: string) =>
    (await api.ok('GET', `${AGENTS}?status=${status}&limit=1`)).items.length === 0;
  const drained = (api) => until(async () => (await hasNone(api, 'queued')) && hasNone(api, 'running'), 600_000);

  try {
    const busy = await workspace();
    await timeEach(50, () => busy.start());
    report(
      'Acceptance, one after another, while the runs execute',
      spread(await timeEach(500 * scale, () => busy.start())),
    );
    await drained(busy);

    const held = gate();
    const order: number[] = [];
    const memories: number[] = [];
    const total = Math.ceil(10_000 * scale);
    bpms.model.script = async ({ question }) => {
      await held.opened;
      bpms.model.calls.length = 0;
      if (order.push(Number(question)) % Math.ceil(total / 5) === 0) memories.push(memory());
      return 'Done.';
    };
    const tenants = [];
    for (const [index, share] of SHARES.entries()) {
      const api = await workspace();
      tenants.push(api);
      const send = () => timeEach((total * share) / SENDERS, () => api.start({ prompt: String(index) }));
      await Promise.all(Array.from({ length: SENDERS }, send));
    }
    const times = await timeEach(200 * scale, () => tenants[0].start({ prompt: '0' }));
    report(`Acceptance with ${figure(total)} runs queued`, spread(times));

    memories.push(memory());
    const began = performance.now();
    held.open();
    while (order.length < total) await pause(100);
    for (const api of tenants) await drained(api);
    report('Draining them', `${figure(order.length / ((performance.now() - began) / 1000))} runs a second`);
    report('Memory of the largest process, before and after each fifth', `${memories.map(figure).join(', ')} MB`);
    const contested = order.slice(0, Math.min(order.lastIndexOf(1), order.lastIndexOf(2)) + 1);
    const shareOf = (index: number) =>
      figure((100 * contested.filter((tenant) => tenant === index).length) / contested.length);
    report(
      'Shares of the three tenants while all had runs waiting',
      SHARES.map((_, index) => `${shareOf(index)}%`).join(', '),
    );
  } finally {
    await bpms.close();
  }
};
export default suite;
