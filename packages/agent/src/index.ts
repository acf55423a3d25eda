export { createAgent, type Agent } from './agent.ts';
export { fittedResult, refusalResult, toolResultBytes } from './tool-results.ts';
