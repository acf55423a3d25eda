export { createApps, type Apps } from './apps.ts';
export { branchField } from './fields.ts';
export { projectsOf, reachesProject, type AppScope } from './reach.ts';
