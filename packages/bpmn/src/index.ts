export { type Edit, editsSchema } from './edit/schema.ts';
export { createBpmn } from './feature.ts';
export { isDiagram } from './file-name.ts';
export { type ProcessSummary, listProcesses } from './list-processes.ts';
export {
  type BpmnEngine,
  type Diff,
  type EditRequest,
  type EditResult,
  type EngineOf,
  type Finding,
  type Report,
  type Target,
  type ValidateRequest,
  describeFinding,
  findingSchema,
  diffSchema,
} from './results.ts';
