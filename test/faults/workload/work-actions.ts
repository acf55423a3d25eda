import { createHash, randomUUID } from 'node:crypto';
import { deriveId } from '@bpms/kernel';
import { AGENTS } from '../../support/runs.ts';
import type { Action, Scene } from './scene.ts';
import { markOf, promptFor } from './tenants.ts';

const TURNS_PER_CONVERSATION = 10;
/** More than one batch. */
const LARGE_BULK = 260;

type Call = { effect: string; call: [string, object] };

/** A call of each kind of effect: a new stream, an event in a shared stream, and a change outside. */
function effectCalls({ tenant }: Scene): Call[] {
  const [subject, text, reference] = [markOf(tenant), markOf(tenant), randomUUID()];
  return [
    { effect: subject, call: ['filing_create', { subject }] },
    { effect: text, call: ['filing_comment', { filingId: tenant.filingId, text }] },
    { effect: reference, call: [`${tenant.id}_pay`, { reference }] },
  ];
}

/** The calls are about to be sent, so from here on they may happen. */
function sending({ ledger }: Scene, ...calls: Call[]): Call['call'][] {
  for (const { effect } of calls) ledger.effects.set(effect, 'unknown');
  return calls.map(({ call }) => call);
}

async function readBack({ visit, tenant, ledger, verdict }: Scene, { effect, call: [tool] }: Call) {
  if (tool !== 'filing_create') return;
  const { told, body } = await visit.tool('filing_search', { query: effect });
  if (told !== 'done') return;
  ledger.records.push(`${tenant.id} filing_search succeeded`);
  verdict.judge('readBack', body.items[0]?.subject === effect, { effect, found: body.items });
}

const callOver =
  (surface: 'keyed' | 'mcp'): Action =>
  async (scene) => {
    for (const one of effectCalls(scene)) {
      const { told } = await scene.visit[surface](...sending(scene, one)[0]);
      scene.ledger.effects.set(one.effect, told);
      if (told !== 'done') return false;
      await readBack(scene, one);
    }
    return true;
  };

const turnsBegun = new Map<string, number>();

const turn: Action = async (scene) => {
  const { tenant, visit, ledger, verdict, random } = scene;
  const count = turnsBegun.get(tenant.id) ?? 0;
  turnsBegun.set(tenant.id, count + 1);
  // The tenants use the same ids.
  const conversationId = deriveId(Math.floor(count / TURNS_PER_CONVERSATION));
  const one = random.pick(effectCalls(scene));
  const question = promptFor(markOf(tenant), sending(scene, one));
  const { told, body } = await visit.turn(question, conversationId);
  ledger.effects.set(question, told);
  if (told !== 'done') return false;

  const history = await visit.history(conversationId);
  if (history.told === 'done')
    verdict.judge(
      'readBack',
      history.body.items.some(({ text }) => text === question),
      { question },
    );
  if (body[0].error) return false;
  ledger.effects.set(one.effect, 'done');
  await readBack(scene, one);
  return true;
};

function newSubjects({ tenant, random }: Scene) {
  const length = random.between(1, 20) === 1 ? LARGE_BULK : random.between(2, 10);
  return Array.from({ length }, () => markOf(tenant));
}

async function createInBulk({ tenant, visit, ledger, verdict }: Scene, subjects: string[], input: object) {
  const { told, body } = await visit.keyed('filing_bulk_create', input);
  if ('fileId' in input && told !== 'unknown') verdict.judge('readBack', told === 'done', { input, body });
  for (const subject of subjects) ledger.effects.set(subject, told === 'done' ? 'unknown' : told);
  if (told === 'done') ledger.operations.push({ tenant, operationId: body.operationId, subjects });
  return told === 'done';
}

const bulk: Action = (scene) => {
  const subjects = newSubjects(scene);
  return createInBulk(scene, subjects, { items: subjects.map((subject) => ({ subject })) });
};

/** An operation that resumes reads its file again, and must go on at the right row. */
const importFile: Action = async (scene) => {
  const { tenant, tenants, visit, ledger, verdict, random } = scene;
  const subjects = newSubjects(scene);
  const text = ['subject', ...subjects].join('\n');
  const { told, body } = await visit.upload(text);
  ledger.effects.set(createHash('sha256').update(text).digest('hex'), told);
  if (told !== 'done') return false;
  const { fileId } = body;

  const { admin } = random.pick(tenants.filter((other) => other !== tenant));
  const foreign = await visit.tool('filing_bulk_create', { fileId }, admin.token);
  if (foreign.told !== 'unknown') verdict.judge('foreignId', foreign.body.code === 'file.not-found', { foreign });
  return createInBulk(scene, subjects, { fileId });
};

const run: Action = async (scene) => {
  const { tenant, visit, ledger, stage } = scene;
  const calls = effectCalls(scene);
  const { told, body } = await visit.insist(tenant.apiToken, AGENTS, {
    appId: tenant.appId,
    prompt: promptFor(markOf(tenant), sending(scene, ...calls)),
    model: 'scripted',
    permission: 'allow_edits',
    completionWebhookUrl: `${stage.outside.url}/hook`,
  });
  if (told === 'done') ledger.runs.push({ tenant, agentId: body.agentId, effects: calls.map(({ effect }) => effect) });
  return told === 'done';
};

/** A model or an MCP client asks to close a filing, and then tries to approve that itself. */
const closing =
  (isApproved: boolean): Action =>
  async ({ tenant, visit, ledger, random }) => {
    const { id: filingId } = await tenant.admin.tool('filing_create', { subject: markOf(tenant) });
    const ask = async (...call: [string, object]) =>
      random.pick(['mcp', 'turn']) === 'mcp'
        ? (await visit.mcp(...call)).body
        : (await visit.turn(promptFor(markOf(tenant), [call]), randomUUID())).body?.[0];
    ledger.approvals.set(filingId, 'refused');
    const asked = await ask('filing_close', { filingId });
    const confirmationId = asked?.confirmationId;
    if (!confirmationId) return asked?.id === filingId;
    const path = `/api/v1/confirmations/${confirmationId}/approval`;
    await ask('confirmation_approve', { confirmationId });
    await visit.post(tenant.mcpToken, path);
    await visit.post(tenant.guest.token, path);
    if (!isApproved) return true;

    const { told } = await visit.post(tenant.admin.token, path);
    ledger.approvals.set(filingId, told === 'done' ? told : 'unknown');
    if (told !== 'done') return false;
    await visit.tool('filing_reopen', { filingId });
    await visit.post(tenant.admin.token, path);
    return true;
  };

export const WORK_ACTIONS = {
  rest: callOver('keyed'),
  mcp: callOver('mcp'),
  turn,
  bulk,
  importFile,
  run,
  approvedClosing: closing(true),
  unapprovedClosing: closing(false),
};
