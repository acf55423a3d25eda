import { compare, measure, startProduct, startRig, withContenders } from '../contenders.ts';
import { figure, type Suite } from '../suite.ts';

const WARM_UP = { concurrency: 4, count: 50, seconds: 30 };

const suite: Suite = async ({ scale, mode, report }) => {
  const rig = await startRig();
  const streams = (count: number, ramp: number) => ({
    concurrency: Math.ceil(count * scale),
    count: Math.ceil(count * scale),
    ramp,
    seconds: 120,
  });

  async function paced(count: number, warmUp: typeof WARM_UP, measures: Record<string, string>) {
    await withContenders(rig, mode, async (contenders) => {
      const runs = [];
      for (const contender of contenders) {
        await measure(rig, contender, warmUp);
        runs.push([await measure(rig, contender, { ...streams(count, 2000), delay: 100 })]);
      }
      for (const [key, name] of Object.entries(measures))
        report(`${figure(count * scale)} paced streams: ${name}`, compare(contenders, runs, key));
    });
  }

  try {
    await paced(200, { ...WARM_UP, count: 1000 }, { cpuMsPerTurn: 'CPU ms per turn' });
    await paced(1000, WARM_UP, {
      peakStreams: 'open at once',
      firstTextP99: 'ms to first text, p99',
      peakRssMiB: 'peak MiB',
    });
    const product = await startProduct(rig, mode);
    const held = await measure(rig, product, { ...streams(5000, 10_000), chunks: 2, delay: 15_000 }).finally(
      product.stop,
    );
    report('Streams held open', `${figure(held.peakStreams)}, in ${figure(held.peakRssMiB)} MiB`);
  } finally {
    await rig.stop();
  }
};
export default suite;
