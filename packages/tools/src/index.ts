export { statusOf, type Confirmation } from './confirmation.ts';
export type { Confirmations } from './confirmations.ts';
export { createRegistry, type Registry } from './registry.ts';
export { createTools, type ToolRuntime } from './tools.ts';
