import { randomUUID } from 'node:crypto';
import { CLERK, mcpToken } from '../../support/mcp.ts';
import type { Ledger } from './ledger.ts';
import type { Action, Scene } from './scene.ts';
import { markOf, promptFor } from './tenants.ts';

type Revoked = Ledger['revoked'][number];

async function tryRevoked({ verdict }: Scene, { how, call }: Revoked) {
  const told = await call();
  if (told !== 'unknown') verdict.judge('revoked', told === 'refused', { how });
  return told !== 'unknown';
}

/** Each call is made twice, so that in a cluster it meets both gateways: first to warm their caches. */
async function revoking(scene: Scene, revoked: Revoked, revoke: () => Promise<unknown>) {
  await revoked.call();
  await revoked.call();
  await revoke();
  scene.ledger.revoked.push(revoked);
  return (await tryRevoked(scene, revoked)) && tryRevoked(scene, revoked);
}

const readsWith =
  ({ visit, tenant }: Scene, token: string) =>
  async () =>
    (await visit.tool('filing_get', { filingId: tenant.filingId }, token)).told;

const signOut: Action = async (scene) => {
  const session = await scene.stage.bpms.signIn(scene.tenant.admin.email, undefined, scene.tenant.id);
  return revoking(scene, { how: 'sign-out', call: readsWith(scene, session.token) }, () =>
    session.ok('DELETE', '/api/v1/auth/sessions/current'),
  );
};

const revokeToken: Action = async (scene) => {
  const { admin, filingId } = scene.tenant;
  const { id, token } = await mcpToken(admin, CLERK);
  const call = async () => (await scene.visit.mcp('filing_get', { filingId }, token)).told;
  return revoking(scene, { how: 'revocation', call }, () => admin.ok('DELETE', `/api/v1/mcp-tokens/${id}`));
};

const changeUser: Action = async (scene) => {
  const { admin } = scene.tenant;
  const { id: userId, roleId, token } = await scene.stage.bpms.newUser(admin, CLERK);
  const [how, input] = scene.random.pick([
    ['user_disable', { userId }],
    ['role_update', { roleId, authorities: [] }],
  ] as const);
  return revoking(scene, { how, call: readsWith(scene, token) }, () => admin.tool(how, input));
};

/** What was revoked must stay so through every restart. */
const retryRevoked: Action = async (scene) =>
  scene.ledger.revoked.length > 0 && tryRevoked(scene, scene.random.pick(scene.ledger.revoked));

const trespass: Action = async ({ tenant, tenants, visit, ledger, verdict, random }) => {
  const { filingId } = random.pick(tenants.filter((other) => other !== tenant));
  const foreign = await visit.tool('filing_get', { filingId });
  const missing = await visit.tool('filing_get', { filingId: randomUUID() });
  if ([foreign, missing].some(({ told }) => told === 'unknown')) return false;
  verdict.judge('foreignId', JSON.stringify(foreign) === JSON.stringify(missing), { foreign, missing });

  const subject = markOf(tenant);
  const { told } = await visit.tool('filing_create', { subject }, tenant.guest.token);
  ledger.effects.set(subject, 'refused');
  if (told === 'refused') ledger.records.push(`${tenant.id} filing_create refused`);
  return told !== 'unknown';
};

const erasure: Action = async ({ tenant, stage, visit, ledger }) => {
  const { id: userId, token } = await stage.bpms.newUser(tenant.admin, []);
  const text = `${markOf(tenant)}private`;
  await visit.turn(promptFor(text), randomUUID(), token);
  await visit.upload(text, token);
  const { told } = await visit.keyed('user_erase', { userId });
  if (told === 'done') ledger.erasures.push({ tenant, userId, text });
  return told === 'done';
};

export const ACCESS_ACTIONS = { signOut, revokeToken, changeUser, retryRevoked, trespass, erasure };
