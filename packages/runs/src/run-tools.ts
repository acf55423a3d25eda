import { projectsOf } from '@bpms/apps';
import { defineTool, findPage, isProblem, pageOf, SIGNED_IN, systemOrigin, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { decideCancel, decideJournal } from './decide.ts';
import { announceEnd } from './ending.ts';
import { byAgentId, historyInput, listInput } from './inputs.ts';
import { findRun, known, MANAGE, readRun } from './lookup.ts';
import type { RunParts, RunWork } from './parts.ts';
import { cardSchema, historyOf, reportSchema, stateOf, summaryOf, summarySchema } from './report.ts';
import { runStream } from './run.ts';
import { runsProjection, runsTable } from './runs-projection.ts';

// Not for runs themselves: another run's history would show them other apps and branches.
const shared = { toolset: 'runs', authorities: [SIGNED_IN], surfaces: ['rest', 'cli'] } as const;

export const modelsSchema = z.object({ models: z.array(z.string()).describe('The default comes first.') });

export function runTools(parts: RunParts, work: RunWork): Tool[] {
  const { apps, confirmations, models, views } = parts;

  return [
    defineTool({
      ...shared,
      name: 'run_get',
      description: 'Reads a background run: its status, history and changes.',
      behavior: 'read-only',
      route: { method: 'get', path: '/runs/{agentId}' },
      input: historyInput.extend(byAgentId.shape),
      output: reportSchema,
      async run({ agentId, historyLimit }, { caller }) {
        const run = await readRun(work, caller, agentId);
        const state = stateOf(run);
        const history = historyLimit > 0 ? historyOf(run).slice(-historyLimit) : [];
        const app = await apps.find(caller, run.terms.appId).catch((error: unknown) => {
          if (!isProblem(error, 'app.not-found')) throw error;
        });
        const changes = (app?.versions ?? [])
          .filter(({ runId }) => runId === agentId)
          .map(({ branch, path, number }) => ({ branch, path, version: number }));
        return { ...state, history, changes };
      },
    }),

    defineTool({
      ...shared,
      name: 'run_list',
      description: `Lists your background runs or, with ${MANAGE}, everyone's. The latest come first.`,
      behavior: 'read-only',
      route: { method: 'get', path: '/runs' },
      input: listInput,
      output: pageOf(cardSchema),
      async run({ appId, status, ...request }, { caller }) {
        const projects = projectsOf(caller);
        const userId = caller.authorities.has(MANAGE) ? undefined : caller.userId;
        const where = { appId, status, userId, projectId: projects && { in: projects } };
        const query = { tenant: caller.tenant, where, sort: 'createdAt', descending: true } as const;
        const page = await findPage(await views.current(runsProjection), runsTable, query, request);
        return { ...page, items: page.items.map((row) => ({ ...row, agentId: row.id, kind: 'agent' as const })) };
      },
    }),

    defineTool({
      ...shared,
      name: 'run_cancel',
      description: 'Ends the running and the queued prompts of a background run. Changes already made stay.',
      behavior: 'mutating',
      route: { method: 'post', path: '/runs/{agentId}/cancel' },
      input: byAgentId,
      output: summarySchema,
      async run({ agentId }, { caller, origin }) {
        const { tenant } = caller;
        const stream = runStream(tenant, agentId);
        await findRun(work, caller, agentId);
        const run = known(agentId, await work.execute(stream, origin, decideCancel));
        const summary = summaryOf(run);
        // A worker would do this too, but only when the run's turn in the queue comes.
        for (const prompt of run.prompts.filter(({ end, reported }) => end && !reported)) {
          if (prompt.approval) await confirmations.withdraw(tenant, prompt.approval.confirmationId);
          if (prompt.begun) break;
          await announceEnd(parts, agentId, run.terms, prompt);
          await work.execute(stream, systemOrigin(tenant), (current) =>
            decideJournal(current, prompt.index, { type: 'PromptReported' }),
          );
        }
        return summary;
      },
    }),

    defineTool({
      ...shared,
      name: 'run_model_list',
      description: 'Lists the models that a background run can use.',
      behavior: 'read-only',
      route: { method: 'get', path: '/runs/models' },
      input: z.strictObject({}),
      output: modelsSchema,
      run: (_, { caller }) => models.enabled(caller),
    }),
  ];
}
