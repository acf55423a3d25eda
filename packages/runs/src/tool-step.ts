import { answerRequest, endsTheLoop, fittedResult, refusalResult, type Toolbox, type ToolResult } from '@bpms/agent';
import type { AppScope } from '@bpms/apps';
import { deriveId, Problem, type ConfirmationRequired } from '@bpms/kernel';
import type { ToolRequest } from '@bpms/models';
import { statusOf } from '@bpms/tools';
import { Pause, type Journal } from './journal.ts';
import type { RunParts } from './parts.ts';
import { problem } from './problems.ts';
import type { Approval } from './run.ts';

/** Worth another try. A call is repeated under its command id, so that has no second effect. */
export const isPassing = ({ code }: Problem): boolean =>
  ['core.unavailable', 'core.outcome-unknown', 'agent.provider-busy', 'bpmn.busy'].includes(code);

export interface ToolStepTerms {
  journal: Journal;
  toolbox: Toolbox;
  scope: AppScope;
  model: string;
}

/** Gives a call's result from the journal, or makes the call and journals its result. */
export function toolStep(
  { tools, confirmations, notifications, limits }: RunParts,
  { journal, toolbox, scope, model }: ToolStepTerms,
): (request: ToolRequest, step: number, index: number) => Promise<ToolResult> {
  const { tenant, runId } = journal;
  const { id: promptId, credential } = journal.prompt;

  /** An outside system is never sent a call again, so a repeat would not find out what became of it. */
  function mayPass(refusal: Problem, resolved: ReturnType<Toolbox['resolve']>): boolean {
    const isMounted = 'tool' in resolved && !!resolved.tool && !tools.all().includes(resolved.tool);
    return isPassing(refusal) && !(isMounted && refusal.code === 'core.outcome-unknown');
  }

  async function park({ confirmationId, url }: ConfirmationRequired): Promise<never> {
    const { request } = await confirmations.load(tenant, confirmationId);
    if (!request) throw problem('run.approval-expired', 'The request for approval is gone.');
    const { call, expiresAt } = request;
    // It names only the tool, since the person's other runs can read notifications.
    await notifications.notify({
      id: confirmationId,
      tenant,
      userId: credential.userId,
      type: 'run.approval-required',
      text: `A background run waits for your approval of ${call.tool}.`,
      url,
      data: { agentId: runId, confirmationId },
    });
    await journal.append({ type: 'ApprovalRequested', confirmationId, url, tool: call.tool, expiresAt });
    throw new Pause();
  }

  async function resultOfApproval({ confirmationId, tool }: Approval): Promise<ToolResult> {
    const confirmation = await confirmations.load(tenant, confirmationId);
    const { outcome } = confirmation;
    if (outcome?.error) return refusalResult(new Problem(outcome.error));
    if (outcome) return fittedResult(outcome.output, limits.toolResultBytes);
    const status = statusOf(confirmation, Date.now());
    if (status === 'declined') return refusalResult(problem('run.approval-declined', `A person declined ${tool}.`));
    throw status === 'expired' ? problem('run.approval-expired', `Nobody approved ${tool} in time.`) : new Pause();
  }

  return async (request, step, index) => {
    const done = journal.prompt.steps[step]?.results[index];
    if (done) return { text: done.text, isError: done.isError };
    await journal.proceed();

    const resolved = toolbox.resolve(request);
    async function call(): Promise<ToolResult> {
      const commandId = deriveId(runId, promptId, step, index);
      const { result, approval, refusal } = await answerRequest(resolved, limits.toolResultBytes, (tool, input) =>
        tools.call({ tool, input, credential, surface: 'run', commandId, cause: { runId, model }, scope }),
      );
      if (refusal && (endsTheLoop(refusal) || (mayPass(refusal, resolved) && journal.mayRetry()))) throw refusal;
      return approval ? park(approval) : result;
    }

    const { approval } = journal.prompt;
    const result = await (approval ? resultOfApproval(approval) : call());
    const { name, input, tool } = 'found' in resolved ? { ...request, tool: undefined } : resolved;
    await journal.append({
      type: 'ToolCallEnded',
      ...result,
      called: name === request.name ? undefined : { name, input },
      authorities: tool?.authorities ?? [],
      ms: journal.lap(),
    });
    return result;
  };
}
