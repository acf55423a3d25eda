import type { Caller, CallScope, Core } from '@bpms/kernel';
import type { Confirmations } from '@bpms/tools';

export interface McpParts extends Core {
  confirmations: Confirmations;
  operationRetentionMs: number;
  resultBytes: number;
}

/** Who sent one HTTP request. Nothing outlasts the request, so any gateway can serve the next. */
export interface Connection {
  caller: Caller;
  scope: CallScope | undefined;
  /** Runs a tool through the pipeline. */
  call(tool: string, input: unknown): Promise<unknown>;
}
