import { startFeatures, type Assembly } from '@bpms/assembly';
import { startTogether, type Stop } from '@bpms/kernel';

/** The model loop. No other service calls a chat model. */
export async function startAgentRunner(assembly: Assembly): Promise<Stop> {
  await assembly.core.exchange.connect();
  return startTogether([assembly.agent.runner.serve, () => startFeatures(assembly, 'agent-runner')]);
}
