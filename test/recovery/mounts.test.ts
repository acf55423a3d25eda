import { randomBytes, randomUUID } from 'node:crypto';
import { jest } from '@jest/globals';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { coreProblem, createSettings } from '@bpms/kernel';
import { createEgress } from '../../packages/egress/src/egress.ts';
import type { Json } from '../support/client.ts';
import { startRestUpstream, type RestUpstream } from '../support/upstreams.ts';

// A tenant's own mount needs a public address, which no test may call. So the network is mocked here: whatever is
// sent to any host goes to the mock on loopback.
jest.unstable_mockModule('../../packages/egress/src/index.ts', () => ({
  createEgress() {
    const egress = createEgress({ resolve: async () => [] });
    const send = (request, policy, receiver) => {
      const { pathname, search } = new URL(request.url);
      return egress.send(
        { ...request, url: new URL(pathname + search, crm.url) },
        { ...policy, allowPrivate: true },
        receiver,
      );
    };
    return { ...egress, check: async () => [], send };
  },
}));
const { assemble } = await import('@bpms/assembly');

const env = {
  BPMS_ADMIN_PASSWORD: 'a long test password',
  BPMS_AGENT_ENCRYPTION_KEY: randomBytes(32).toString('base64'),
};
const tools = { addNote: { authorities: ['crm.write'], behavior: 'mutating' } };
const MOUNT = { name: 'crm', type: 'openapi', url: 'https://crm.example/api', tools };
const credential = { username: 'ana', secret: 'the-secret-of-the-crm' };
let ports;
let crm: RestUpstream;

/** The product in this process, on the shared stores. Appends of events of type `lost` fail, as at a crash. */
async function startProduct(lost?: string) {
  const append = (stream, expected, events) =>
    events[0].event.type === lost
      ? Promise.reject(coreProblem('core.unavailable', 'Cut off.'))
      : ports.log.append(stream, expected, events);
  const settings = createSettings(env, {
    bpms: { identity: { 'password-cost': 1 }, limits: { 'mount-timeout': '5s' } },
  });
  const { core, identity } = assemble({ ...ports, log: { ...ports.log, append } }, settings, silentLogger);
  await identity.setUp();
  const account = { email: 'admin@localhost', password: env.BPMS_ADMIN_PASSWORD };
  const { token } = await identity.signIn(account, { address: undefined });
  const { credential } = await core.access.authenticate(token, ['session']);
  return (tool: string, input = {}, commandId = randomUUID()): Promise<Json> =>
    core.tools.execute({ tool, input, credential, surface: 'rest', commandId });
}

beforeEach(async () => {
  [ports, crm] = await Promise.all([
    temporaryPorts(),
    startRestUpstream({ '/notes': { post: { operationId: 'addNote' } } }),
  ]);
});
afterEach(() => Promise.all([ports.close(), crm.close()]));

it('lets an administrator look at a service, declare its tools and remove it, for every replica at once', async () => {
  const [one, other] = [await startProduct(), await startProduct()];
  await one('mount_set', { ...MOUNT, tools: {}, credential });
  expect((await one('mount_get', { name: 'crm' })).upstream).toMatchObject([
    { name: 'addNote', servedAs: 'crm_addNote', status: 'undeclared', suggestedBehavior: 'mutating' },
  ]);
  await expect(one('mount_set', { ...MOUNT, tools: { typo: tools.addNote } })).rejects.toThrow('no such tool');
  await expect(one('mount_set', { ...MOUNT, name: 'filings' })).rejects.toMatchObject({ code: 'mount.name-taken' });

  const summary = { ...MOUNT, auth: 'shared', configured: false, hasCredential: true, offered: 1, withheld: [] };
  expect(await one('mount_set', MOUNT)).toEqual(summary);
  expect(await other('crm_addNote')).toEqual({ result: { ok: true } });
  expect(crm.calls.map(({ headers }) => headers.authorization)).toEqual([`Basic ${btoa('ana:the-secret-of-the-crm')}`]);

  await one('mount_remove', { name: 'crm' });
  await expect(other('crm_addNote')).rejects.toMatchObject({ code: 'tool.not-found' });
});

it('sends no stored credential to a new URL', async () => {
  const tool = await startProduct();
  const moved = { ...MOUNT, url: 'https://other.example/api' };
  await tool('mount_set', { ...MOUNT, credential });
  await expect(tool('mount_set', moved)).rejects.toThrow('A shared credential is needed');
  await tool('mount_set', { ...MOUNT, auth: 'per-user' });
  await tool('mount_credential_set', { name: 'crm', ...credential });
  await tool('mount_set', moved);
  await expect(tool('crm_addNote')).rejects.toMatchObject({ code: 'mount.credential-required' });
});

it('accepts no change through a restart, or through saving the mount again', async () => {
  await (
    await startProduct()
  )('mount_set', MOUNT);
  crm.paths = { '/payments': { post: { operationId: 'addNote' } } };
  const tool = await startProduct();
  await expect(tool('crm_addNote')).rejects.toMatchObject({ code: 'mount.definition-changed' });
  expect(await tool('mount_set', MOUNT)).toMatchObject({ offered: 0, withheld: ['addNote'] });
  expect(crm.calls).toEqual([]);
});

it('does not send a mutation again whose sender died before it stored the outcome', async () => {
  const [dying, next, commandId] = [await startProduct('MountCallEnded'), await startProduct(), randomUUID()];
  await dying('mount_set', MOUNT);
  await dying('crm_addNote', {}, commandId);
  await expect(next('crm_addNote', {}, commandId)).rejects.toMatchObject({ code: 'core.outcome-unknown' });
  expect(crm.calls).toHaveLength(1);
});

it('sends no mutation that it could not claim', async () => {
  const tool = await startProduct('MountCallClaimed');
  await tool('mount_set', MOUNT);
  await expect(tool('crm_addNote')).rejects.toMatchObject({ code: 'core.unavailable' });
  expect(crm.calls).toEqual([]);
});
