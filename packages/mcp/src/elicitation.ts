import { randomUUID } from 'node:crypto';
import {
  defineTool,
  isRecord,
  settledValue,
  SIGNED_IN,
  type Caller,
  type ConfirmationRequired,
  type Tool,
} from '@bpms/kernel';
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Connection, McpParts } from './connection.ts';
import { problem } from './problems.ts';

const PURPOSE = 'mcp-confirmation';
const QUESTION = 'approval';
const VIA = 'elicitation';

// Some clients accept a form without fields by themselves, so approval takes a box that someone ticks.
const FORM = {
  type: 'object',
  properties: { confirm: { type: 'boolean', title: 'Approve' } },
  required: ['confirm'],
} satisfies Parameters<typeof inputRequired.elicit>[0]['requestedSchema'];

/** What the client hands back with its answer, under a signature that also covers the token and the call. */
interface Asked {
  required: ConfirmationRequired;
  inForm: boolean;
}

interface AskedCall {
  name: string;
  input: unknown;
}

/** Confirmations through the client's own prompts, which take two requests that may reach different gateways. */
export interface Elicitation {
  /** The prompt for a call that awaits approval, if the client can show one. */
  ask(
    caller: Caller,
    call: AskedCall,
    required: ConfirmationRequired,
    context: ServerContext,
  ): Promise<InputRequiredResult | undefined>;
  /** Takes the answer. Resolves with the approved call's output, or with the confirmation if it is still open. */
  resume(connection: Connection, call: AskedCall, state: string, context: ServerContext): Promise<unknown>;
}

const mayApprove = ({ tokenOptions }: Caller): boolean => tokenOptions.clientMayApprove === true;

function promptsOf({ mcpReq }: ServerContext): { form: boolean; url: boolean } {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const modes = envelope?.[CLIENT_CAPABILITIES_META_KEY]?.elicitation;
  // A declaration that names no mode means forms.
  return { form: isRecord(modes) && (!!modes.form || !modes.url), url: !!modes?.url };
}

/** Undefined if the prompt was dismissed. */
function answerOf({ mcpReq }: ServerContext): boolean | undefined {
  const answer = inputResponse(mcpReq.inputResponses, QUESTION);
  if (answer.kind !== 'elicit' || answer.action === 'cancel') return undefined;
  return answer.action === 'accept' && answer.content?.confirm === true;
}

export function createElicitation({ keys, tools, audit, confirmations }: McpParts): Elicitation {
  const signed = ({ credential }: Caller, { name, input }: AskedCall, asked: string): string =>
    JSON.stringify([credential.id, name, input, asked]);

  // These are never registered, so no model can call them.
  const decision = (name: string, approved: boolean): Tool =>
    defineTool({
      name,
      description: "Records the answer given in an MCP client's prompt.",
      toolset: 'confirmations',
      authorities: [SIGNED_IN],
      behavior: 'mutating',
      input: z.object({ confirmationId: z.uuid() }),
      output: z.void(),
      run: ({ confirmationId }, context) => confirmations.decide(confirmationId, approved, VIA, context),
    });
  const [approval, refusal] = [decision('confirmation_approve', true), decision('confirmation_decline', false)];

  async function decide({ credential }: Caller, confirmationId: string, approved: boolean): Promise<void> {
    const commandId = randomUUID();
    const [result] = await tools.executeBatch({
      tool: approved ? approval : refusal,
      authorities: [],
      calls: [{ input: { confirmationId }, commandId }],
      credential,
      surface: 'mcp',
      commandId,
      cause: { confirmationId, approvedVia: approved ? VIA : undefined },
    });
    settledValue(result);
  }

  async function verified(caller: Caller, call: AskedCall, state: string): Promise<Asked> {
    const [asked = '', signature = ''] = state.split('.');
    if (keys.verify(PURPOSE, signed(caller, call, asked), signature))
      return JSON.parse(Buffer.from(asked, 'base64url').toString()) as Asked;
    const mismatch = problem('mcp.confirmation-mismatch', 'This answer was given for another call. Nothing was run.');
    const { tenant, credential } = caller;
    const tool = approval.name;
    await audit.record({ tenant, credential, surface: 'mcp', tool, outcome: 'refused', code: mismatch.code });
    throw mismatch;
  }

  return {
    async ask(caller, call, required, context) {
      const prompts = promptsOf(context);
      const inForm = prompts.form && mayApprove(caller);
      if (!inForm && !prompts.url) return undefined;
      const { request } = await confirmations.load(caller.tenant, required.confirmationId);
      const message = `${call.name}: ${request && (await confirmations.describe(caller.tenant, request))}`;
      const question = inForm
        ? inputRequired.elicit({ message, requestedSchema: FORM })
        : inputRequired.elicitUrl({ message, url: required.url });
      const asked = Buffer.from(JSON.stringify({ required, inForm } satisfies Asked)).toString('base64url');
      const requestState = `${asked}.${keys.sign(PURPOSE, signed(caller, call, asked))}`;
      return inputRequired({ inputRequests: { [QUESTION]: question }, requestState });
    },

    async resume({ caller, call: callTool }, call, state, context) {
      const { required, inForm } = await verified(caller, call, state);
      const { confirmationId } = required;
      // Agreeing to open the page approves nothing.
      const approved = inForm ? answerOf(context) : undefined;
      if (approved !== undefined) await decide(caller, confirmationId, approved);
      const { status } = (await callTool('confirmation_get', { confirmationId })) as { status: string };
      if (status === 'pending') return required;
      if (status === 'approved') return confirmations.output(caller.tenant, confirmationId);
      throw problem('mcp.not-approved', `The confirmation is ${status}. Nothing was run.`);
    },
  };
}
