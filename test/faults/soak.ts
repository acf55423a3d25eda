import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../support/wait.ts';
import { checkAll } from './checks/all.ts';
import { startStage, type Mode, type Stage } from './stage.ts';
import { createWorld, performEach, startWorkload } from './workload/workload.ts';

const SAMPLES = 20;
const PROBE = new URL('memory-probe.js', import.meta.url);
/** What each may grow by from the second quarter to the last: a share of itself, or an amount for each process. */
const MEASURES = {
  heap: { title: 'Heap, MiB', share: 0, amount: 0.5 },
  threadHeaps: { title: "Threads' heaps, MiB", share: 0, amount: 1 },
  code: { title: 'Code, MiB', share: 0.15, amount: 0 },
  rss: { title: 'Resident, MiB', share: 0.1, amount: 0 },
  threads: { title: 'Threads', share: 0, amount: 0 },
  sockets: { title: 'Sockets', share: 0, amount: 6 },
  files: { title: 'Files', share: 0, amount: 6 },
};
/** The accounts, roles, sign-outs and uploads that the clients add are state, which stays in memory while it counts. */
const STATE_MIB_PER_ACTION = 0.5 / 1024;

type Measure = keyof typeof MEASURES;
type Sample = Record<Measure, number>;
type Row = Sample & { actions: number };
const NAMES = Object.keys(MEASURES) as Measure[];

/** Sums over all the processes. */
async function takeSample({ bpms }: Stage): Promise<Sample> {
  const perProcess = (): Sample[] => [...bpms.output().matchAll(/^probe (.*)\n/gm)].map(([, json]) => JSON.parse(json));
  const before = perProcess();
  for (const pid of bpms.pids()) process.kill(pid, 'SIGUSR2');
  await until(() => perProcess().length === before.length + bpms.pids().length);
  const sum = (samples: Sample[], measure: Measure) => samples.reduce((all, one) => all + one[measure], 0);
  return Object.fromEntries(NAMES.map((name) => [name, sum(perProcess(), name) - sum(before, name)])) as Sample;
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];
const printRow = (cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);

function hasGrown(samples: Row[], name: Measure, processes: number) {
  const quarter = (index: number, column: keyof Row = name) =>
    median(samples.slice((index * SAMPLES) / 4, ((index + 1) * SAMPLES) / 4).map((sample) => sample[column]));
  const { share, amount } = MEASURES[name];
  const state = name === 'heap' ? (quarter(3, 'actions') - quarter(1, 'actions')) * STATE_MIB_PER_ACTION : 0;
  return quarter(3) > quarter(1) * (1 + share) + (amount + state) * processes;
}

/** The workload with no faults, for a long time. */
export async function soak(mode: Mode, seed: string, minutes: number): Promise<boolean> {
  const stage = await startStage(mode, { NODE_OPTIONS: `--expose-gc --import=${PROBE}` });
  try {
    const world = await createWorld(stage);
    await performEach(world, seed);
    const workload = startWorkload(world, seed, { clients: 3, restMs: 500 });
    const samples: Row[] = [];
    const started = Date.now();
    printRow(['Minute', 'Actions', ...NAMES.map((name) => MEASURES[name].title)]);
    printRow(Array(2 + NAMES.length).fill('---'));
    while (samples.length < SAMPLES) {
      const minute = ((samples.length + 1) * minutes) / SAMPLES;
      await sleep(started + minute * 60_000 - Date.now());
      samples.push({ ...(await takeSample(stage)), actions: workload.counts.through });
      printRow([minute, samples.at(-1).actions, ...NAMES.map((name) => +samples.at(-1)[name].toFixed(1))]);
    }
    await workload.stop();

    const grown = NAMES.filter((name) => hasGrown(samples, name, stage.bpms.pids().length));
    console.log(grown.length > 0 ? `GROWING: ${grown.join(', ')}.` : 'Memory, sockets and files stayed flat.');
    console.log(await checkAll(world, seed));
    world.verdict.print();
    return grown.length === 0 && world.verdict.allHeld();
  } finally {
    await stage.close();
  }
}
