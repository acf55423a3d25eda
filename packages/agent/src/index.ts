export type { ActiveTurn } from './active-turn.ts';
export { createAgent, type Agent } from './agent.ts';
export { runLoop, type ToolResult } from './loop.ts';
export { answerRequest } from './tool-call.ts';
export { toolboxes, type Toolbox } from './toolbox.ts';
export {
  endsTheLoop,
  fittedResult,
  pageReader,
  type ReadPage,
  refusalResult,
  toolResultBytes,
} from './tool-results.ts';
