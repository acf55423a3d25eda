import { createEgress, type Egress } from '@bpms/egress';
import { INSTALLATION, toProblem, type Settings } from '@bpms/kernel';
import { BUILT_IN, readCatalog } from './catalog.ts';
import { createClients } from './clients.ts';
import { HOW_TO_ADD_A_MODEL, readInstallationModel, type Selection } from './installation-model.ts';
import { probe, type ProbeResult } from './probe.ts';
import type { Endpoint } from './provider.ts';

export interface Diagnosis {
  ok: boolean;
  subject: string;
  detail: string;
}

function advice({ endpoint }: Selection, { kind, model }: ProbeResult, detail: string): string {
  const url = `BPMS_AGENT_BASE_URL (${endpoint.baseUrl})`;
  const lacksV1 = endpoint.type === 'openai' && !endpoint.baseUrl.endsWith('/v1') ? ', which usually ends in /v1' : '';
  if (detail.includes('the key')) return 'Check BPMS_AGENT_API_KEY.';
  if (detail.includes('(404)')) {
    const pull = endpoint.type === 'ollama' ? `Run "ollama pull ${model}". ` : '';
    return `${pull}Check ${kind === 'chat' ? 'BPMS_AGENT_MODEL' : 'BPMS_AGENT_EMBEDDING_MODEL'} and ${url}${lacksV1}.`;
  }
  if (/support tools/.test(detail)) return 'Set BPMS_AGENT_MODEL to a model that can call tools.';
  return /\(\d{3}\)/.test(detail) ? '' : `Check that the server runs, and ${url}${lacksV1}.`;
}

async function diagnoseInstallation(settings: Settings, egress: Egress): Promise<Diagnosis[]> {
  const selection = readInstallationModel(settings);
  if (!selection) return [{ ok: false, subject: 'Model', detail: `None is configured. ${HOW_TO_ADD_A_MODEL}` }];
  return (await probe(createClients(settings, egress), INSTALLATION, selection)).map((result) => {
    const { kind, model, milliseconds, problem, said } = result;
    const subject = `${kind === 'chat' ? 'Model' : 'Embedding model'} ${model} (${selection.endpoint.type})`;
    if (!problem) return { ok: true, subject, detail: `Answered in ${milliseconds} ms.` };
    const sentences = [problem.detail, said && `It said: "${said}"`, advice(selection, result, problem.detail)];
    return { ok: false, subject, detail: sentences.filter(Boolean).join(' ') };
  });
}

function diagnoseEntry(egress: Egress, endpoint: Endpoint): Promise<Diagnosis> {
  const subject = `bpms.agent.providers.${endpoint.id}`;
  return egress.check(endpoint.baseUrl, endpoint).then(
    () => ({ ok: true, subject, detail: 'Tenants may choose it.' }),
    (error: unknown) => {
      const detail = `It is not offered. ${toProblem(error).message} A server of your own needs allow-private: true.`;
      return { ok: false, subject, detail };
    },
  );
}

/**
 * Calls the installation's models, and checks the address of each entry that the operator added to the catalog.
 * Throws a `ConfigurationError` for a bad setting.
 */
export async function diagnoseModel(settings: Settings, egress: Egress = createEgress()): Promise<Diagnosis[]> {
  const added = [...readCatalog(settings).values()].filter(({ id }) => !BUILT_IN.some((name) => name === id));
  const entries = added.map((endpoint) => diagnoseEntry(egress, endpoint));
  return [...(await diagnoseInstallation(settings, egress)), ...(await Promise.all(entries))];
}
