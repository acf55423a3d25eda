export { createGovernance } from './governance.ts';
