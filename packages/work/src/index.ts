export type { Job, Work, WorkDefinition } from './definition.ts';
export { createWork } from './work.ts';
