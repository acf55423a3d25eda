import { compare, measure, startRig, withContenders, type Workload } from '../contenders.ts';
import type { Suite } from '../suite.ts';

const RUNS = 3;

const suite: Suite = async ({ scale, mode, report }) => {
  const rig = await startRig();
  await withContenders(rig, mode, async (contenders) => {
    const seconds = 4 * scale;
    async function interleaved(workload: Workload) {
      const runs = contenders.map(() => []);
      for (let run = 0; run < RUNS; run++) {
        for (const [index, contender] of contenders.entries())
          runs[index].push(await measure(rig, contender, { seconds, ...workload }));
      }
      return (key) => compare(contenders, runs, key);
    }

    for (const contender of contenders) {
      for (const tool of [false, true]) await measure(rig, contender, { concurrency: 8, seconds: 2 * seconds, tool });
    }
    for (const tool of [false, true]) {
      const result = await interleaved({ concurrency: 32, tool });
      report(`${tool ? 'Tool' : 'Plain'} turns a second, 32 clients`, result('turnsPerSecond'));
      report('CPU ms for each', result('cpuMsPerTurn'));
    }
    report('Ms to first text, one client', (await interleaved({ concurrency: 1 }))('firstTextP50'));
  }).finally(rig.stop);
};
export default suite;
