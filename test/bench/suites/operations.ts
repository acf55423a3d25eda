import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { background, createSettings, createViews, pause, streamName, systemOrigin } from '@bpms/kernel';
import { createWork } from '@bpms/work';
import { startInstallation } from '../../support/installation.ts';
import { endOf, upload } from '../../support/operations.ts';
import { gate } from '../../support/wait.ts';
import { figure, memoryMb, spread, timeEach, type Suite } from '../suite.ts';

/** The library alone, on the embedded stores, with items whose work is one append. */
const durableWork: Suite = async ({ scale, report }) => {
  const ports = await temporaryPorts();
  const views = createViews(ports.log, ports.readStore);
  let onTurn = (_tenant: string) => {};
  const work = createWork(
    { ...ports, views, settings: createSettings({}), logger: silentLogger },
    {
      category: 'chore',
      service: 'operations-worker',
      concurrency: 100,
      perTenant: 50,
      initial: () => false,
      evolve: (_due, { type }) => type === 'Asked',
      dueAt: (due) => (due ? 0 : undefined),
      async run(job) {
        onTurn(job.tenant);
        await job.execute(systemOrigin(job.tenant), () => [{ type: 'Done' }]);
      },
    },
  );
  let ids = 0;
  const ask = (tenant: string) =>
    work.execute(streamName('chore', tenant, `${ids++}`), systemOrigin(tenant), () => [{ type: 'Asked' }]);
  const stops = [background((signal) => views.follow(work.projection, signal))];

  const count = Math.ceil((10_000 * scale) / 100) * 100;
  while (ids < count) await Promise.all(Array.from({ length: 100 }, () => ask('large')));
  await ask('small');
  await work.backlog('large');
  const drained = gate();
  let [turns, placeOfSmall] = [0, 0];
  const heaps: number[] = [];
  onTurn = (tenant) => {
    if (tenant === 'small') placeOfSmall = turns + 1;
    if (turns % 50 === 0) heaps.push(process.memoryUsage().heapUsed / 1e6);
    if (++turns > count) drained.open();
  };
  const began = performance.now();
  for (const start of Object.values(work.start)) stops.push(await start());
  await drained.opened;
  const floor = (part: number[]) => figure(Math.min(...part));
  report(`Draining ${figure(count)} queued items`, `${figure(count / ((performance.now() - began) / 1000))} a second`);
  report(
    'Lowest heap in its first and second half',
    `${floor(heaps.slice(0, heaps.length / 2))} MB, ${floor(heaps.slice(heaps.length / 2))} MB`,
  );
  report("Place of another tenant's item, queued last", figure(placeOfSmall));

  const waits = [];
  for (let round = 0; round < 100; round++) {
    await pause(50);
    const begun = gate();
    onTurn = begun.open;
    waits.push(...(await timeEach(1, () => Promise.all([ask('small'), begun.opened]))));
  }
  report('From submitting work to its start, when idle', spread(waits));
  for (const stop of stops.reverse()) await stop();
  await ports.close();
};

const userImport: Suite = async ({ scale, mode, report }) => {
  const bpms = await startInstallation({ mode });
  try {
    bpms.model.script = () => 'Hello';
    const admin = await bpms.newTenant();
    const count = Math.ceil(50_000 * scale);
    const rows = Array.from({ length: count }, (_, n) => `person${n}@example.com,Person ${n}`);
    const fileId = await upload(admin, ['email,name', ...rows].join('\n'));
    report('A chat turn, when idle', spread(await timeEach(50, () => admin.chat('Hi'))));

    let ended;
    const { operationId } = await admin.tool('user_import', { fileId });
    const ending = endOf(admin, operationId).then((operation) => (ended = operation));
    const turns = [];
    for (; !ended; await pause(100)) turns.push(...(await timeEach(1, () => admin.chat('Hi'))));
    const { result, createdAt, endedAt } = await ending;
    if (result?.succeeded !== count) throw new Error(`The import did not succeed: ${JSON.stringify(ended)}`);
    report(
      `Importing ${figure(count)} users`,
      `${figure(count / ((Date.parse(endedAt) - Date.parse(createdAt)) / 1000))} a second`,
    );
    report('A chat turn meanwhile', spread(turns));
    report(
      'Peak memory of the largest process',
      `${figure(Math.max(...bpms.pids().map((pid) => memoryMb(pid, 'VmHWM'))))} MB`,
    );
  } finally {
    await bpms.close();
  }
};

const suite: Suite = async (options) => {
  await durableWork(options);
  await userImport(options);
};
export default suite;
