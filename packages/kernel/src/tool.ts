import type { z } from 'zod';
import type { Cause } from './audit-trail.ts';
import type { Caller, Credential } from './caller.ts';
import type { Origin, Surface } from './events.ts';
import { markedSchema, publishedSchema, type JsonSchema } from './json-schema.ts';
import type { HttpMethod } from './route.ts';

export const TOOL_NAME = /^[a-zA-Z][a-zA-Z0-9_]{0,63}$/;
export const BEHAVIORS = ['read-only', 'mutating', 'destructive'] as const;
export type Behavior = (typeof BEHAVIORS)[number];

/** Narrows a call below its caller's authorities. The pipeline enforces the first two; a tool, what else it knows. */
export interface CallScope {
  readOnly?: boolean;
  toolsets?: readonly string[];
  [restriction: string]: unknown;
}

/** A request to run a tool, as plain JSON. */
export interface ToolCall {
  tool: string;
  /** Undefined stands for arguments that a model left incomplete. */
  input: unknown;
  credential: Credential;
  surface: Surface;
  /** A UUID that is the same each time this call is repeated. Ids of new things derive from it. */
  commandId: string;
  /** The command id comes from a client's Idempotency-Key, so a repeat must have the same input. */
  keyed?: boolean;
  cause?: Cause;
  scope?: CallScope;
  address?: string;
}

export interface ToolContext {
  caller: Caller;
  call: ToolCall;
  /** For the events that the call causes. */
  origin: Origin & { commandId: string };
  /** Adds ids to the call's audit record. UUIDs in the input are there already. */
  touch(...targets: string[]): void;
}

/** Stands in a preview's summary for its `person`. */
export const PERSON = '{person}';

/** What a destructive call would do, shown to the person who approves it. */
export interface Preview<Input = unknown> {
  summary: string;
  /** Someone whom the summary names. They are looked up when it is shown, so it keeps nothing past their erasure. */
  person?: { userId: string; by: 'name' | 'email' };
  /** Ids of what it would touch. */
  targets: readonly string[];
  /** The input to run on approval, with any search resolved to these targets. By default the input as given. */
  input?: Input;
}

export interface ToolDeclaration<Input extends z.ZodType, Output extends z.ZodType> {
  /** `noun_verb`. */
  name: string;
  description: string;
  toolset: string;
  /** The caller holds all of them. */
  authorities: readonly string[];
  behavior: Behavior;
  /** No model and no token reaches it. For secrets, approvals and whatever moves data elsewhere. */
  sessionOnly?: boolean;
  /** Open to a session that must still change its password. */
  beforePasswordChange?: boolean;
  /** For an input that may pass the limit on JSON bodies. */
  maxInputBytes?: number;
  /** Always in a model's prompt, even when other tools must be found on demand. */
  essential?: boolean;
  /** Offered and run only on these surfaces. By default on all. */
  surfaces?: readonly Surface[];
  /** Its resource route under `/api/v1`. `{name}` parts are input fields; the rest come from the query or body. */
  route?: { method: HttpMethod; path: string; status?: 200 | 201 | 202 | 204 };
  input: Input;
  output: Output;
  /** For a destructive tool. Undefined means that this call destroys nothing (a dry run) and needs no approval. */
  preview?(input: z.output<Input>, context: ToolContext): Promise<Preview<z.input<Input>> | undefined>;
  run(input: z.output<Input>, context: ToolContext): Promise<z.input<Output>> | z.input<Output>;
}

export interface Tool extends ToolDeclaration<z.ZodType, z.ZodType> {
  readonly schemas: { input: JsonSchema; output: JsonSchema; audit: JsonSchema };
}

/** The one declaration from which a tool's MCP, agent, REST, OpenAPI and CLI forms derive. */
export function defineTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: ToolDeclaration<Input, Output>,
): Tool {
  if (!TOOL_NAME.test(tool.name)) throw new Error(`The tool name "${tool.name}" must match ${TOOL_NAME.source}.`);
  if (!tool.authorities?.length) throw new Error(`The tool ${tool.name} declares no authorities.`);
  let schemas: Tool['schemas'] | undefined;
  return {
    ...(tool as ToolDeclaration<z.ZodType, z.ZodType>),
    get schemas() {
      return (schemas ??= {
        input: publishedSchema(tool.input, 'input'),
        output: publishedSchema(tool.output, 'output'),
        audit: markedSchema(tool.input),
      });
    },
  };
}

/** The output of a destructive call that waits for a person. */
export interface ConfirmationRequired {
  status: 'confirmation-required';
  confirmationId: string;
  url: string;
}

export function awaitsConfirmation(output: unknown): output is ConfirmationRequired {
  return (output as Partial<ConfirmationRequired> | undefined)?.status === 'confirmation-required';
}

export interface BatchCall<Input = unknown> {
  input: Input;
  context: ToolContext;
}

/** Calls of one tool for one credential. Its own command id names its audit intent. */
export interface ToolBatch extends Pick<ToolCall, 'credential' | 'surface' | 'commandId' | 'cause'> {
  /** It need not be registered. */
  tool: Tool;
  /** Needed besides the tool's own. */
  authorities: readonly string[];
  calls: readonly Pick<ToolCall, 'input' | 'commandId'>[];
  /** Replaces the tool's `run` for the calls that pass the checks. One result per call, in order. */
  run?(calls: BatchCall[]): Promise<PromiseSettledResult<unknown>[]>;
}

export interface Tools {
  /** The tools that every tenant has. */
  all(): readonly Tool[];
  find(caller: Caller, name: string): Promise<Tool | undefined>;
  /** What this caller may use on this surface. */
  offered(caller: Caller, surface: Surface, scope?: CallScope): Promise<readonly Tool[]>;
  /** Runs the pipeline (check, confirm, audit, run) in this process. Rejects with the refusal or failure. */
  execute(call: ToolCall): Promise<unknown>;
  /**
   * Runs an operation's items at the same time, with one check, one audit intent, and all outcomes in one append.
   * It asks for no confirmation. Rejects only if the credential has ended or the audit log cannot be written.
   */
  executeBatch(batch: ToolBatch): Promise<PromiseSettledResult<unknown>[]>;
  /** Runs it where it belongs: session-only calls and direct reads here, all others in a tool-executor. */
  call(call: ToolCall): Promise<unknown>;
}
