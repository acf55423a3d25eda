import type { EngineOf } from '@bpms/bpmn';
import type { Core, Feature } from '@bpms/kernel';
import { appTools } from './app-tools.ts';
import { appsProjection } from './apps-projection.ts';
import { branchTools } from './branch-tools.ts';
import { readingTools } from './reading-tools.ts';
import { createAppStore, type AppStore } from './store.ts';
import { writingTools } from './writing-tools.ts';

export interface Apps extends Pick<AppStore, 'find'> {
  feature: Feature;
}

export function createApps(core: Core, engineOf: EngineOf): Apps {
  const store = createAppStore(core);
  const fileTools = [...readingTools(store, engineOf), ...writingTools(store, engineOf)];
  return {
    find: store.find,
    feature: {
      tools: [...appTools(core, store), ...branchTools(store), ...fileTools],
      projections: [appsProjection],
    },
  };
}
