import type { Definition, UpstreamTool } from './definition.ts';
import type { Line } from './http.ts';
import type { Mount } from './store.ts';

/** The upstream's words always sit one level down, so that they cannot pass for an answer of the pipeline. */
export interface CallResult {
  result: unknown;
  text?: string;
}

export interface UpstreamCall {
  mount: Mount;
  line: Line;
  userId: string;
  definition: Definition;
  input: Record<string, unknown>;
  idempotencyKey: string;
}

/** One kind of upstream. Its failures are those of `send`, `mount.upstream-*` and `mount.bad-definitions`. */
export interface Upstream {
  tools(mount: Mount, line: Line, only?: readonly string[]): Promise<UpstreamTool[]>;
  /** Does all that has no effect, and returns the step that may have one. */
  prepare(call: UpstreamCall): Promise<() => Promise<CallResult>>;
}
