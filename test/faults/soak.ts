import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../support/wait.ts';
import { checkAll } from './checks/all.ts';
import { startStage, type Mode, type Stage } from './stage.ts';
import { createWorld, performEach, startWorkload } from './workload/workload.ts';

const SAMPLES = 20;
const PROBE = new URL('memory-probe.js', import.meta.url);
/** From the second quarter to the last. Caches with a bound are still filling, and each new account stays in memory. */
const MOST_GROWTH = { heap: 1.1, rss: 1.2, sockets: 1.2, files: 1.2 };
const SLACK = { heap: 0, rss: 0, sockets: 8, files: 4 };

type Sample = typeof MOST_GROWTH;
const MEASURES = Object.keys(MOST_GROWTH) as (keyof Sample)[];

/** Sums over all the processes. */
async function takeSample({ bpms }: Stage): Promise<Sample> {
  const perProcess = (): Sample[] => [...bpms.output().matchAll(/^probe (.*)\n/gm)].map(([, json]) => JSON.parse(json));
  const before = perProcess();
  for (const pid of bpms.pids()) process.kill(pid, 'SIGUSR2');
  await until(() => perProcess().length === before.length + bpms.pids().length);
  const sum = (samples: Sample[], measure: keyof Sample) => samples.reduce((all, one) => all + one[measure], 0);
  return Object.fromEntries(MEASURES.map((name) => [name, sum(perProcess(), name) - sum(before, name)])) as Sample;
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];

/** The workload with no faults, for a long time. */
export async function soak(mode: Mode, seed: string, minutes: number): Promise<boolean> {
  const stage = await startStage(mode, { NODE_OPTIONS: `--expose-gc --import=${PROBE}` });
  try {
    const world = await createWorld(stage);
    await performEach(world, seed);
    const workload = startWorkload(world, seed, { clients: 3, restMs: 500 });
    const samples: Sample[] = [];
    const started = Date.now();
    console.log('| Minute | Actions | Heap, MiB | Resident, MiB | Sockets | Files |\n|---|---|---|---|---|---|');
    while (samples.length < SAMPLES) {
      const minute = ((samples.length + 1) * minutes) / SAMPLES;
      await sleep(started + minute * 60_000 - Date.now());
      samples.push(await takeSample(stage));
      const { heap, rss, sockets, files } = samples.at(-1);
      console.log(
        `| ${[minute, workload.counts.through, heap.toFixed(1), rss.toFixed(), sockets, files].join(' | ')} |`,
      );
    }
    await workload.stop();

    const quarter = (index: number, name: keyof Sample) =>
      median(samples.slice((index * SAMPLES) / 4, ((index + 1) * SAMPLES) / 4).map((sample) => sample[name]));
    const grown = MEASURES.filter((name) => quarter(3, name) > quarter(1, name) * MOST_GROWTH[name] + SLACK[name]);
    console.log(grown.length > 0 ? `GROWING: ${grown.join(', ')}.` : 'Memory, sockets and files stayed flat.');
    console.log(await checkAll(world, seed));
    world.verdict.print();
    return grown.length === 0 && world.verdict.allHeld();
  } finally {
    await stage.close();
  }
}
