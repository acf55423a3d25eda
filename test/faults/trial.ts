import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkAll } from './checks/all.ts';
import { inflictFaults } from './faults/inflict.ts';
import { rollingRestart } from './rolling-restart.ts';
import { startStage, type Mode } from './stage.ts';
import type { Check } from './verdict.ts';
import type { World } from './workload/scene.ts';
import { createWorld, performEach, startWorkload } from './workload/workload.ts';

const LOAD = { clients: 6, restMs: 200 };
/** Most missing safeguards show with no fault at all. */
const FAULTS_BY_ROUND = [0, 9, 18, 36];

async function underFaults(world: World, seed: string, faults: number) {
  const workload = startWorkload(world, seed, LOAD);
  await inflictFaults(world.stage, seed, faults, workload.counts).finally(workload.stop);
  console.log(`${faults} faults. Of ${workload.counts.begun} actions, ${workload.counts.through} got through.`);
}

/** The mixed workload under faults, and then every check. */
export async function trial(mode: Mode, seed: string, faults: number): Promise<boolean> {
  const stage = await startStage(mode);
  let passed = false;
  try {
    const world = await createWorld(stage);
    const rolled = mode === 'embedded' || (await rollingRestart(world));
    await underFaults(world, seed, faults);
    await performEach(world, seed);
    console.log(await checkAll(world, seed));
    world.verdict.print();
    return (passed = rolled && world.verdict.allHeld());
  } finally {
    if (!passed) {
      const file = join(tmpdir(), `bpms-faults-${mode}-${seed}.log`);
      await writeFile(file, stage.bpms.output());
      console.log(`What the processes printed is in ${file}.`);
    }
    await stage.close();
  }
}

/** Whether the check notices that a safeguard is missing from the build. It stops as soon as it does. */
export async function trialWithout(check: Check, seed: string): Promise<boolean> {
  const stage = await startStage('embedded');
  try {
    const world = await createWorld(stage);
    const breach = () => world.verdict.breaches(check)[0];
    for (const faults of FAULTS_BY_ROUND) {
      if (faults > 0) await underFaults(world, `${seed} ${faults}`, faults);
      await performEach(world, seed);
      if (!breach()) await checkAll(world, seed, () => !!breach());
      if (breach()) break;
    }
    console.log(breach() ? `The check ${check} fails, as it must: ${breach()}` : `The check ${check} DID NOT NOTICE.`);
    return !!breach();
  } finally {
    await stage.close();
  }
}
