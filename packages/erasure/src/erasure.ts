import type { AccessStore } from '@bpms/identity';
import { SERVICES, startTogether, type Core, type Feature } from '@bpms/kernel';
import { createWork } from '@bpms/work';
import { erasureTools } from './erasure-tools.ts';
import { holdTools } from './hold-tools.ts';
import { createShredder } from './shredder.ts';
import { sweeper } from './sweeps.ts';
import { CATEGORY, dueAt, erasuresProjection, evolveTask, type Task, type TaskEvent } from './task.ts';

export interface ErasureParts {
  access: AccessStore;
  /** Every feature of the installation. */
  features(): readonly Feature[];
}

export function createErasure(core: Core, { access, features }: ErasureParts): Feature {
  const shredder = createShredder(core, features);
  const work = createWork<Task, TaskEvent>(core, {
    category: CATEGORY,
    service: 'operations-worker',
    concurrency: 4,
    perTenant: 2,
    initial: () => ({}),
    evolve: evolveTask,
    dueAt,
    run: sweeper(core, { access, shredder, features }),
  });

  const start: Feature['start'] = {};
  for (const service of SERVICES)
    start[service] = () => startTogether([shredder.listen, work.start[service] ?? []].flat());
  return {
    tools: [...erasureTools(core, access, work), ...holdTools(core, access, work)],
    projections: [erasuresProjection, work.projection],
    start,
  };
}
