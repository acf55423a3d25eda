import type { Exchange, Stop } from '@bpms/kernel';
import type { Clients } from './clients.ts';
import { probe, type ProbeResult } from './probe.ts';
import type { Choice, Selector } from './selector.ts';

const QUEUE = 'provider-tests';
const CONCURRENCY = 32;

/** A key travels only sealed. Without a choice, the installation's model is tested. */
interface ProbeRequest {
  tenant: string;
  choice: Choice | undefined;
}

/** Has an agent-runner test a provider: it is the service that calls models, so its network is the one that counts. */
export const askForProbe = (exchange: Exchange, request: ProbeRequest): Promise<ProbeResult[]> =>
  exchange.request(QUEUE, request);

export const answerProbes = (exchange: Exchange, selector: Selector, clients: Clients): Promise<Stop> =>
  exchange.serve<ProbeRequest>(QUEUE, CONCURRENCY, async ({ tenant, choice }) => {
    const results = await probe(clients, tenant, await selector.select(tenant, choice));
    return results.map(({ said, ...result }) => result);
  });
