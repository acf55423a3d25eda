export type { Job, Work, WorkDefinition } from './definition.ts';
