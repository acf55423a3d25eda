export { createRuns } from './runs.ts';
