import { toProblem, type ProblemBody } from '@bpms/kernel';
import type { ChatModel, ToolSpec } from './chat-model.ts';
import type { Clients } from './clients.ts';
import { modelProblem } from './failures.ts';
import type { Selection } from './installation-model.ts';

const PROBE_TIMEOUT_MS = 60_000;

/** The agent always offers tools, so a model that refuses them must fail here. */
const TOOLS: ToolSpec[] = [
  { name: 'ping', description: 'Tests the connection.', parameters: { type: 'object', properties: {} } },
];

export interface ProbeResult {
  kind: 'chat' | 'embedding';
  model: string;
  milliseconds: number;
  problem?: ProblemBody;
  /** The provider's own words, without the key. For the operator alone. */
  said?: string;
}

/** The first text is proof enough, so the rest is not paid for. */
async function firstWords(model: ChatModel, deadline: AbortSignal): Promise<void> {
  const answered = new AbortController();
  await model
    .step({
      system: 'This is a connection test.',
      messages: [{ role: 'user', text: 'Answer with the word OK.' }],
      tools: TOOLS,
      signal: AbortSignal.any([deadline, answered.signal]),
      onText: () => answered.abort(),
    })
    .catch((error: unknown) => {
      if (!answered.signal.aborted) throw error;
    });
}

/** Sends a fixed, tiny request to each model of the selection. */
export function probe(clients: Clients, tenant: string, selection: Selection): Promise<ProbeResult[]> {
  const deadline = AbortSignal.timeout(PROBE_TIMEOUT_MS);
  const late = modelProblem('agent.provider-failed', `The provider did not answer in ${PROBE_TIMEOUT_MS / 1000} s.`);

  async function timed(kind: ProbeResult['kind'], model: string, call: () => Promise<unknown>): Promise<ProbeResult> {
    const start = Date.now();
    const problem = await call().then(
      () => undefined,
      (error: unknown) => (deadline.aborted ? late : toProblem(error)),
    );
    const said = (problem?.cause as Error | undefined)?.message;
    return { kind, model, milliseconds: Date.now() - start, problem: problem?.toJSON(), said };
  }

  const { models, embeddingModel: embedding } = selection;
  const calls = models.map((name) =>
    timed('chat', name, () => firstWords(clients.chat(tenant, selection, name), deadline)),
  );
  if (embedding)
    calls.push(timed('embedding', embedding, () => clients.embedder(tenant, selection, embedding)(['OK'], deadline)));
  return Promise.all(calls);
}
