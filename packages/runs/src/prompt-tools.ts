import { coreProblem, defineTool, deriveId, SIGNED_IN, toProblem, type Tool, type ToolContext } from '@bpms/kernel';
import type { z } from 'zod';
import { decideQueue } from './decide.ts';
import { byAgentId, followUpInput, startInput } from './inputs.ts';
import { known, readRun } from './lookup.ts';
import type { RunParts, RunWork } from './parts.ts';
import { problem } from './problems.ts';
import { queueLimit } from './queue-limit.ts';
import { summaryOf, summarySchema } from './report.ts';
import { dueAt, runStream, type PromptTerms } from './run.ts';

// A model that could queue a prompt could widen its own permission, or name an address to call.
const shared = {
  toolset: 'runs',
  authorities: [SIGNED_IN],
  behavior: 'mutating',
  surfaces: ['rest', 'cli'],
  output: summarySchema,
} as const;

type PromptInput = z.output<typeof followUpInput>;

function promptOf(input: PromptInput, { call, caller }: ToolContext, previous?: PromptTerms): PromptTerms {
  return {
    id: call.commandId,
    text: input.prompt,
    credential: { ...call.credential, durable: true },
    authorities: [...caller.authorities],
    permission: input.permission ?? previous?.permission ?? 'read_only',
    permittedBranches: input.permittedBranches ?? previous?.permittedBranches ?? null,
    webhookUrl: input.completionWebhookUrl ?? previous?.webhookUrl,
  };
}

export function promptTools(parts: RunParts, work: RunWork): Tool[] {
  const { admit, apps, models, memberKeys, webhooks, limits } = parts;
  const ifRoom = queueLimit(work, limits.queued);

  async function check({ prompt, completionWebhookUrl }: PromptInput): Promise<void> {
    if (prompt.length > limits.promptCharacters)
      throw coreProblem('core.too-large', `prompt: It may hold ${limits.promptCharacters} characters.`);
    if (!completionWebhookUrl) return;
    await webhooks.check(completionWebhookUrl).catch((cause: unknown) => {
      throw coreProblem('core.validation-failed', `completionWebhookUrl: ${toProblem(cause).message}`, { cause });
    });
  }

  return [
    defineTool({
      ...shared,
      name: 'run_start',
      description: 'Starts an agent on an app in the background. Follow it with run_get.',
      route: { method: 'post', path: '/runs', status: 202 },
      input: startInput,
      async run(input, context) {
        const { caller, call, origin } = context;
        const id = deriveId(call.commandId, 'run');
        const stream = runStream(caller.tenant, id);
        context.touch(id);
        const earlier = call.keyed ? await work.load(stream) : undefined;
        if (earlier?.terms) return summaryOf(known(id, earlier));

        await check(input);
        const { name: model } = await models.chat(caller, { model: input.model });
        const { projectId, projectName } = (await apps.find(caller, input.appId)).identity;
        const keyOwnerId = input.userEmail ? await memberKeys.ownerByEmail(caller, input.userEmail) : undefined;
        const reasoningEffort = input.reasoningEffort ?? 'medium';
        const terms = { userId: caller.userId, appId: input.appId, projectId, projectName, model, reasoningEffort };
        const run = await ifRoom(caller.tenant, async () => {
          await admit(caller, 'turn');
          return work.execute(stream, origin, (empty) => [
            { type: 'RunStarted', ...terms, keyOwnerId },
            ...decideQueue(empty, promptOf(input, context), limits.size),
          ]);
        });
        return summaryOf(known(id, run));
      },
    }),

    defineTool({
      ...shared,
      name: 'run_message_send',
      description: 'Queues a follow-up prompt behind those of one of your runs.',
      route: { method: 'post', path: '/runs/{agentId}/messages', status: 202 },
      input: followUpInput.extend(byAgentId.shape),
      async run(input, context) {
        const { caller, call, origin } = context;
        const run = await readRun(work, caller, input.agentId);
        const { userId, model, keyOwnerId } = run.terms;
        if (userId !== caller.userId) throw problem('run.not-yours', 'Only the user who started a run can add to it.');
        if (run.prompts.some(({ id }) => id === call.commandId)) return summaryOf(run);

        await check(input);
        await models.chat(caller, { model });
        await apps.find(caller, run.terms.appId);
        if (keyOwnerId) await memberKeys.open(caller, keyOwnerId);
        async function queue(): Promise<z.input<typeof summarySchema>> {
          await admit(caller, 'turn');
          const queued = await work.execute(runStream(caller.tenant, run.id), origin, (current) =>
            decideQueue(current, promptOf(input, context, current.prompts.at(-1)), limits.size),
          );
          return summaryOf(known(run.id, queued));
        }
        // A run that is still open already has its place.
        return dueAt(run) === undefined ? ifRoom(caller.tenant, queue) : queue();
      },
    }),
  ];
}
