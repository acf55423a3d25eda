import { client, readEvents, type Json } from '../../support/client.ts';
import type { Declared } from '../../support/declarations.ts';
import { askAssistant } from '../../support/editor.ts';
import { outputOf, rpc } from '../../support/mcp.ts';
import { requestOf, send } from '../../support/probe.ts';
import { runBpms } from '../../support/process.ts';
import { AGENTS } from '../../support/runs.ts';

import { completion } from '../operations.ts';
import type { Tenant } from './tenant.ts';

/** A way to make a call. It resolves with the output, or with `{error}`. */
export interface Interface {
  name: string;
  offers(call: Declared): boolean;
  call(tenant: Tenant, call: Declared, input: Json): Promise<Json>;
}

const servedOn = (surface: string, { tool }: Declared) => !!tool && (tool.surfaces?.includes(surface) ?? true);
const forModels = (surface: string) => (call: Declared) => servedOn(surface, call) && !call.tool!.sessionOnly;
const isOfRuns = ({ path }: Declared) => path.startsWith('/api/public/');
const isOfAssistant = ({ path }: Declared) => /^\/(assistant|api\/ai)\//.test(path);

async function overHttp({ bpms, owner, api }: Tenant, call: Declared, { as, raw, ...input }: Json) {
  const user = as ?? (call.accepts === 'anyone' ? client(bpms.url) : isOfRuns(call) ? api : owner);
  const toItsEnd = { ...call, reads: false };
  const [method, path] = requestOf(call, input);
  const { status, body } = await (raw
    ? user.request(method, path, undefined, { body: raw })
    : send(user, toItsEnd, input));
  return status >= 400 || /^event: ?error|"RUN_ERROR"/m.test(body) ? { error: body } : body;
}

/** Has the model call the tool within whatever `converse` starts, and gives what the model was told. */
const byModel =
  (converse: (tenant: Tenant) => Promise<unknown>): Interface['call'] =>
  async (tenant, { name }, input) => {
    let told: Json;
    tenant.provider.script = ({ results }) => {
      told ??= results[0];
      return told ? 'Done.' : { calls: [[name, input]] };
    };
    const ended = await converse(tenant);
    return told ?? { error: ended };
  };

export const INTERFACES: Interface[] = [
  {
    name: 'REST',
    offers: (call) => (call.tool ? servedOn('rest', call) : !isOfRuns(call) && !isOfAssistant(call)),
    call: overHttp,
  },
  { name: 'Runs API', offers: isOfRuns, call: overHttp },
  { name: 'Editor API', offers: isOfAssistant, call: overHttp },
  {
    name: 'MCP',
    offers: forModels('mcp'),
    async call({ mcp }, { name }, input) {
      const { body } = await rpc(mcp.url, mcp.token, 'tools/call', { name, arguments: input });
      return body.error ? body : outputOf(body.result);
    },
  },
  { name: 'App agent', offers: forModels('agent'), call: byModel(({ owner }) => owner.chat('Go.')) },
  {
    name: 'Assistant',
    offers: forModels('assistant'),
    call: byModel(({ owner, xml }) => askAssistant(owner, 'Go.', { currentXml: xml })),
  },
  {
    name: 'Run',
    offers: forModels('run'),
    call: byModel(async ({ api, owner }) => {
      const agentId = await api.start({ permission: 'allow_edits' });
      for await (const { data } of readEvents(await api.send('GET', `${AGENTS}/${agentId}/events`))) {
        const { confirmationId } = data.pendingConfirmation ?? {};
        if (confirmationId) await owner.tool('confirmation_approve', { confirmationId });
      }
    }),
  },
  {
    name: 'CLI',
    offers: (call) => servedOn('cli', call),
    async call({ bpms, owner }, { name }, { as = owner, ...input }) {
      const env = { BPMS_URL: bpms.url, BPMS_TOKEN: as.token };
      const { code, output } = await runBpms(['call', name, '-', '--detach'], env, JSON.stringify(input));
      return code === 0 ? JSON.parse(output) : { error: output };
    },
  },
];

/** Makes the call, approves it if it asks for that, and waits for any operation or run that it starts. */
export async function carryOut(way: Interface, tenant: Tenant, call: Declared, input: Json): Promise<void> {
  const { owner, provider, made } = tenant;
  // The mock keeps each request.
  provider.calls.length = 0;
  provider.script = () => made.words(80);
  let output = await way.call(tenant, call, input);
  if (output.error)
    throw Object.assign(new Error(JSON.stringify(output.error).slice(0, 300)), { code: output.error.code });
  if (call.reads) return;
  if (output.status === 'confirmation-required')
    output = await owner.tool('confirmation_approve', { confirmationId: output.confirmationId });
  if (output.pollInterval && output.status === 'working') await completion(owner, output);
  if (output.agentId) await tenant.runEnd(output.agentId);
}
