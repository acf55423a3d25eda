import { monitorEventLoopDelay, type IntervalHistogram } from 'node:perf_hooks';
import { meter, pause } from '@bpms/kernel';

const SAMPLE_MS = 10;

function startSampling(): IntervalHistogram {
  const histogram = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  histogram.enable();
  return histogram;
}

/** A sample is the whole time between two ticks, in nanoseconds. */
const secondsLate = (sample: number): number => Math.max(0, sample / 1e6 - SAMPLE_MS) / 1000;

/** Reports how long the main thread kept everything else waiting, since the last export. */
export function observeEventLoop(): void {
  const max = meter().createObservableGauge('nodejs.eventloop.delay.max', { unit: 's' });
  const p99 = meter().createObservableGauge('nodejs.eventloop.delay.p99', { unit: 's' });
  let current = startSampling();
  meter().addBatchObservableCallback(
    async (result) => {
      const ending = current;
      current = startSampling();
      // A histogram is blind until its first tick, also after a reset, so the two overlap.
      await pause(2 * SAMPLE_MS);
      ending.disable();
      result.observe(max, secondsLate(ending.max));
      result.observe(p99, secondsLate(ending.percentile(99)));
    },
    [max, p99],
  );
}
