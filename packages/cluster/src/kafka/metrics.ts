import { meter, type Bus } from '@bpms/kernel';

/** Measures only when metrics are collected. Senders report too, so a queue with no consumer left still shows. */
export function reportQueues(queues: () => string[], bus: Pick<Bus, 'depth' | 'parked'>): () => void {
  const depth = meter().createObservableGauge('bpms.queue.depth', {
    description: 'Messages waiting for a consumer',
    unit: '{message}',
  });
  const parked = meter().createObservableGauge('bpms.queue.parked', {
    description: 'Messages whose handler failed',
    unit: '{message}',
  });
  const observe: Parameters<ReturnType<typeof meter>['addBatchObservableCallback']>[0] = async (result) => {
    const failed = queues().length > 0 ? await bus.parked() : [];
    for (const queue of queues()) {
      result.observe(depth, await bus.depth(queue), { queue });
      result.observe(parked, failed.filter((message) => message.queue === queue).length, { queue });
    }
  };
  meter().addBatchObservableCallback(observe, [depth, parked]);
  return () => meter().removeBatchObservableCallback(observe, [depth, parked]);
}
