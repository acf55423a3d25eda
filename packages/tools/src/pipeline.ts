import {
  coerceInput,
  coreProblem,
  isRecord,
  parseInput,
  toProblem,
  traced,
  type AuditEntry,
  type Caller,
  type ConfirmationRequired,
  type Core,
  type Outcome,
  type Preview,
  type Problem,
  type Tool,
  type ToolCall,
  type ToolContext,
} from '@bpms/kernel';
import { admit, isOwnAct } from './admission.ts';
import { keyClaims } from './idempotency.ts';
import { problem } from './problems.ts';
import type { Registry } from './registry.ts';

const AGENT_SURFACES = ['agent', 'assistant', 'run', 'mcp'];
const UNKNOWN_TOOL = 'unknown_tool';
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export interface PipelineParts extends Omit<Core, 'tools'> {
  registry: Registry;
  requestConfirmation(tool: Tool, preview: Preview, context: ToolContext): Promise<ConfirmationRequired>;
}

export interface Pipeline {
  /** Check, confirm, audit, run. `approved` is given only for a call that is read from its confirmation's stream. */
  execute(call: ToolCall, approved?: { targets: readonly string[] }): Promise<unknown>;
}

export function outcomeOf({ status, code }: Problem): Outcome {
  if (code === 'core.outcome-unknown') return 'unknown';
  return status === 401 || status === 403 || status === 429 ? 'refused' : 'failed';
}

export function idsIn(input: unknown): string[] {
  const values = isRecord(input) ? Object.values(input).flat() : [];
  return values.filter((value): value is string => typeof value === 'string' && UUID.test(value));
}

export function createPipeline(parts: PipelineParts): Pipeline {
  const { access, audit, registry, logger } = parts;
  const claimKey = keyClaims(parts);

  async function check(
    call: ToolCall,
    onFound: (tool: Tool) => void,
  ): Promise<{ caller: Caller; tool: Tool; input: unknown }> {
    const caller = await access.resolve(call.credential);
    const tool = await registry.find(caller, call.tool);
    if (!tool) throw problem('tool.not-found', 'No tool has this name.');
    onFound(tool);
    admit(registry, { tool, caller, surface: call.surface, scope: call.scope });
    if (AGENT_SURFACES.includes(call.surface)) await parts.admit(caller, 'tool-call');
    if (call.input === undefined)
      throw coreProblem('core.validation-failed', 'The arguments are not a whole JSON object.');
    const given = isOwnAct(call.credential, call.surface) ? call.input : coerceInput(tool.schemas.input, call.input);
    return { caller, tool, input: parseInput(tool.input, given) };
  }

  async function execute(
    call: ToolCall,
    onNamed: (name: string) => void,
    approved?: { targets: readonly string[] },
  ): Promise<unknown> {
    const { credential, surface, commandId, cause, address } = call;
    const { tenant, userId: actor } = credential;
    const targets = new Set(approved?.targets);
    const entry: Omit<AuditEntry, 'outcome'> = {
      tenant,
      surface,
      credential,
      tool: UNKNOWN_TOOL,
      commandId,
      cause,
      address,
    };
    const record = (outcome: Outcome, more?: Partial<AuditEntry>): Promise<void> =>
      audit.record({ ...entry, outcome, targets: [...targets], ...more });

    const name = (tool: string): void => onNamed((entry.tool = tool));
    // A name that a model or a client made up could be any text.
    if (registry.isOwnWording(call.tool)) name(call.tool);

    const { caller, tool, input } = await check(call, (found) => name(found.name)).catch(async (error: unknown) => {
      const input = entry.tool === UNKNOWN_TOOL ? { value: call.tool } : undefined;
      await record('refused', { code: toProblem(error).code, input }).catch(unavailable);
      throw error;
    });
    const touch = (...ids: string[]): void => ids.forEach((id) => targets.add(id));
    const context: ToolContext = { caller, call, origin: { tenant, surface, actor, commandId }, touch };
    entry.input = { value: input, schema: tool.schemas.audit };
    for (const id of idsIn(input)) targets.add(id);

    let intended = false;
    let output: unknown;
    try {
      if (call.keyed && tool.behavior !== 'read-only') await claimKey(tool, input, context);
      if (tool.behavior === 'destructive' && !approved && !isOwnAct(credential, surface)) {
        const preview = tool.preview
          ? await tool.preview(input, context)
          : { summary: `Run ${tool.name}.`, targets: [...targets] };
        if (preview) {
          const required = await parts.requestConfirmation(
            tool,
            { ...preview, input: preview.input ?? input },
            context,
          );
          const { confirmationId } = required;
          await record('refused', {
            code: 'core.confirmation-required',
            cause: { ...cause, confirmationId },
            targets: preview.targets,
          });
          return required;
        }
      }
      if (tool.behavior !== 'read-only') {
        await record('started').catch(unavailable);
        intended = true;
      }
      const result = tool.output.safeParse(await tool.run(input, context));
      if (!result.success)
        throw new Error(`The output of ${tool.name} does not fit its schema: ${result.error.message}`);
      output = result.data;
    } catch (error) {
      const failure = toProblem(error);
      await record(outcomeOf(failure), { code: failure.code }).catch(unrecorded);
      throw failure;
    }
    // A read is returned only with its record. An effect has happened, and its intent is on record whatever follows.
    await (intended ? record('succeeded').catch(unrecorded) : record('succeeded').catch(unavailable));
    return output;
  }

  function unrecorded(err: unknown): void {
    logger.error({ err }, 'The outcome of a call could not be recorded');
  }

  return {
    execute(call, approved) {
      const attributes = { 'gen_ai.operation.name': 'execute_tool', 'bpms.surface': call.surface };
      return traced('execute_tool', { attributes }, (span) =>
        execute(
          call,
          (name) => span.updateName(`execute_tool ${name}`).setAttribute('gen_ai.tool.name', name),
          approved,
        ),
      );
    },
  };
}

function unavailable(cause: unknown): never {
  throw coreProblem('core.unavailable', 'The audit log cannot be written right now.', { cause, retryAfterSeconds: 1 });
}
