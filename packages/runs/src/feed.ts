import { callOf, logFeeds } from '@bpms/http';
import { defineRoute, type CredentialKind, type Route, type Stop } from '@bpms/kernel';
import { byAgentId } from './inputs.ts';
import { readRun } from './lookup.ts';
import type { RunParts, RunWork } from './parts.ts';
import { PUBLIC_API } from './public-routes.ts';
import { historyOf, stateOf } from './report.ts';
import { CATEGORY, runStream } from './run.ts';

export function createFeed(parts: RunParts, work: RunWork): { routes: Route[]; start: () => Promise<Stop> } {
  const { access, tools, limits } = parts;
  const feeds = logFeeds(parts, CATEGORY, limits.feeds);

  const route = (path: string, tag: string, accepts: CredentialKind[]): Route =>
    defineRoute({
      method: 'get',
      path,
      operationId: 'streamRunEvents',
      tag,
      summary: "Sends a run's history and status as server-sent events, until it ends. Last-Event-ID resumes.",
      accepts,
      params: byAgentId,
      response: { status: 200, contentType: 'text/event-stream' },
      async handle({ caller, params: { agentId }, req, res }) {
        // Refuses and records it as the read that it is.
        await tools.execute(callOf(req, caller, 'run_get', { agentId, historyLimit: 0 }));
        let sent = Number(req.get('last-event-id')) || 0;
        let shown: string | undefined;

        await feeds.serve(res, caller, runStream(caller.tenant, agentId), async (events) => {
          const run = await readRun(work, await access.resolve(caller.credential), agentId);
          const state = stateOf(run);
          for (const item of historyOf(run).slice(sent)) {
            events.send('message', item, (sent = item.sequence));
            await events.drained();
          }
          const hasEnded = state.completedAt !== null;
          const status = `${state.status} ${state.pendingConfirmation?.confirmationId}`;
          if (status !== shown) events.send(hasEnded ? 'done' : 'status', state);
          shown = status;
          return hasEnded;
        });
      },
    });

  return {
    routes: [
      route(`${PUBLIC_API}/agents/{agentId}/events`, 'agents', ['api-token']),
      route('/api/v1/runs/{agentId}/events', 'runs', ['session']),
    ],
    start: feeds.start,
  };
}
