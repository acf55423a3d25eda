import { runLoop, toolboxes } from '@bpms/agent';
import type { AppScope } from '@bpms/apps';
import type { Caller } from '@bpms/kernel';
import { recordUsage, type ChatModel, type ModelRequest, type ModelStep } from '@bpms/models';
import { instructions, messagesUntil } from './dialogue.ts';
import type { Journal } from './journal.ts';
import { requireMayRead } from './lookup.ts';
import type { RunJob, RunParts } from './parts.ts';
import { problem } from './problems.ts';
import type { RunTerms } from './run.ts';
import { toolStep } from './tool-step.ts';

export type Advance = (job: RunJob, terms: RunTerms, journal: Journal) => Promise<void>;

/**
 * Takes a prompt through the agent's loop until the model has answered. The loop always starts at the prompt, and the
 * journal answers for the model and the tools as far as it goes, so resuming a prompt is the same as beginning one.
 */
export function advancing(parts: RunParts): Advance {
  const { access, admit, audit, models, memberKeys, limits } = parts;
  const openToolbox = toolboxes(parts);

  /** Asked before each step, so that the provider, the key and the credential are those of that moment. */
  async function connect({ prompt }: Journal, terms: RunTerms): Promise<{ caller: Caller; model: ChatModel }> {
    const caller = await access.resolve(prompt.credential);
    const apiKey = terms.keyOwnerId && (await memberKeys.open(caller, terms.keyOwnerId));
    return { caller, model: await models.chat(caller, { model: terms.model, apiKey }) };
  }

  async function askModel(journal: Journal, terms: RunTerms, request: ModelRequest): Promise<ModelStep> {
    await journal.proceed();
    const { steps, usage } = journal.prompt;
    if (steps.length >= limits.steps)
      throw problem('run.step-limit', `The prompt reached its limit of ${limits.steps} steps of the model.`);
    if (usage.inputTokens + usage.outputTokens >= limits.tokens)
      throw problem('run.token-limit', `The prompt reached its limit of ${limits.tokens} tokens.`);
    const { caller, model } = await connect(journal, terms);
    await admit(caller, 'model-step');
    const step = await model.step(request);
    await journal.append({ type: 'ModelAnswered', ...step, ms: journal.lap() }).catch(async (error: unknown) => {
      // A prompt's usage is summed from its journal, which lacks this step.
      await request.onCutOff?.(step.usage);
      throw error;
    });
    return step;
  }

  return async (job, terms, journal) => {
    if (!journal.prompt.begun) await journal.append({ type: 'PromptBegun' });
    const { prompt } = journal;
    const { caller, model } = await connect(journal, terms);
    // The model is about to read what earlier prompts found, perhaps with a stronger token.
    if (prompt.steps.length === 0) requireMayRead(caller, job.state);

    const scope: AppScope = {
      readOnly: prompt.permission === 'read_only',
      appId: terms.appId,
      branches: prompt.permittedBranches,
    };
    const toolbox = await openToolbox(model, caller, 'run', scope);
    const journaled = prompt.steps.map(({ message }) => ({ message, usage: { inputTokens: 0, outputTokens: 0 } }));
    const { tenant, credential } = caller;
    const cause = { runId: journal.runId, model: terms.model };
    const overtime = new AbortController();
    const timer = setTimeout(
      () => overtime.abort(problem('run.timed-out', `The prompt took longer than ${limits.timeMs / 1000} s.`)),
      Math.max(0, limits.timeMs - prompt.workedMs),
    );
    const end = await runLoop({
      model: { ...model, step: async (request) => journaled.shift() ?? askModel(journal, terms, request) },
      system: instructions(terms, prompt),
      messages: messagesUntil(job.state, prompt),
      tools: toolbox.specs,
      reasoningEffort: terms.reasoningEffort,
      maxToolCalls: limits.toolCalls,
      signal: AbortSignal.any([job.signal, overtime.signal]),
      onText: () => undefined,
      onCutOff: (usage) => recordUsage(audit, { tenant, surface: 'run', credential, cause }, 'cut-off', usage),
      onStep: () => undefined,
      callTool: toolStep(parts, { journal, toolbox, scope, model: terms.model }),
    }).finally(() => clearTimeout(timer));
    if (end === 'tool-limit')
      throw problem('run.step-limit', `The prompt reached its limit of ${limits.toolCalls} tool calls.`);
  };
}
