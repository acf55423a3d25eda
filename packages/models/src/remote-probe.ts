import { coreProblem, Problem, toProblem, type Bus, type ProblemBody, type Stop } from '@bpms/kernel';
import type { Clients } from './clients.ts';
import { probe, PROBE_TIMEOUT_MS, type ProbeResult } from './probe.ts';
import type { Choice, Selector } from './selector.ts';

const QUEUE = 'provider-tests';
const START_WITHIN_MS = 15_000;

/** A key travels only sealed. Without a choice, the installation's model is tested. */
interface ProbeRequest {
  tenant: string;
  choice: Choice | undefined;
  replyTo: string;
  startBy: number;
}

type ProbeReply = { results: Omit<ProbeResult, 'said'>[] } | { problem: ProblemBody };

/** Has an agent-runner test a provider: it is the service that calls models, so its network is the one that counts. */
export async function askForProbe(bus: Bus, tenant: string, choice: Choice | undefined): Promise<ProbeResult[]> {
  let deliver: (reply: ProbeReply) => void;
  const replied = new Promise<ProbeReply>((resolve) => (deliver = resolve));
  const inbox = await bus.openInbox<ProbeReply>((reply) => deliver(reply));
  const timer = setTimeout(() => {
    deliver({ problem: coreProblem('core.unavailable', 'No agent-runner answered. Try again.').toJSON() });
  }, START_WITHIN_MS + PROBE_TIMEOUT_MS);
  try {
    const request: ProbeRequest = { tenant, choice, replyTo: inbox.address, startBy: Date.now() + START_WITHIN_MS };
    await bus.send(QUEUE, request);
    const reply = await replied;
    if ('problem' in reply) throw new Problem(reply.problem);
    return reply.results;
  } finally {
    clearTimeout(timer);
    await inbox.close();
  }
}

export function answerProbes(bus: Bus, selector: Selector, clients: Clients): Promise<Stop> {
  return bus.consume<ProbeRequest>(QUEUE, { delivery: 'at-most-once', concurrency: 32 }, async (request) => {
    const { tenant, choice, replyTo, startBy } = request;
    if (Date.now() > startBy) return;
    const reply: ProbeReply = await selector
      .select(tenant, choice)
      .then((selection) => probe(clients, tenant, selection))
      .then(
        (results) => ({ results: results.map(({ said, ...result }) => result) }),
        (error: unknown) => ({ problem: toProblem(error).toJSON() }),
      );
    await bus.post(replyTo, reply);
  });
}
