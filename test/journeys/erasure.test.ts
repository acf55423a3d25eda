import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messagesPath, type Client } from '../support/client.ts';
import { MODE, useInstallation } from '../support/installation.ts';
import { endOf, upload } from '../support/operations.ts';
import { firstBadSequence } from '../support/outside-verifier.ts';
import { callsTool } from '../support/scripted-model.ts';
import { gate, until } from '../support/wait.ts';

const bpms = useInstallation({
  config: { erasure: { settle: '50ms', 'final-sweep': '3s', 'retention-interval': '500ms' } },
});

const newMarker = () => `zq${randomUUID().replaceAll('-', '').slice(0, 12)}`;
const reaches = (admin: Client, userId: string, status: string) =>
  until(async () => (await admin.tool('erasure_get', { userId })).status === status);

/** A cluster's files are its stores' own, so there the list is empty. */
async function filesWith(marker: string) {
  if (MODE === 'cluster') return [];
  const entries = await readdir(bpms.env.BPMS_DATA_DIR!, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  // Large content is stored in base64, where the marker has one of three forms.
  const forms = [marker, ...[0, 1, 2].map((skip) => Buffer.from(marker.slice(skip, skip + 12)).toString('base64'))];
  const found = [];
  for (const file of files) {
    const bytes = await readFile(file).catch(() => Buffer.alloc(0));
    if (forms.some((form) => bytes.includes(form))) found.push(file);
  }
  return found;
}

it("leaves a person's marker in no answer and no file, also after a rebuild, while the log still verifies", async () => {
  const [admin, marker] = [await bpms.newTenant(), newMarker()];
  const person = await bpms.newUser(
    admin,
    ['roles.read', 'roles.manage', 'users.read', 'users.manage'],
    `Ana ${marker}`,
  );
  bpms.model.script = callsTool('user_list', { query: marker });
  const { conversationId } = await person.chat(`My secret is ${marker}.`);
  const role = await person.tool('role_create', { name: 'Spare', authorities: [] });
  bpms.model.script = callsTool('role_delete', { roleId: role.id });
  await person.chat(`Delete it, says ${marker}.`);
  await person.ok('POST', '/api/v1/mcp-tokens', { name: marker, authorities: [] });
  const fileId = await upload(person, `email,name\nnot an address,${marker}\n`, `${marker}.csv`);
  await endOf(person, (await person.tool('user_import', { fileId })).operationId);
  bpms.model.script = callsTool('user_disable', { userId: person.id });
  await admin.chat('Disable them.');
  const summaries = async () => (await admin.tool('confirmation_list')).items.map(({ summary }) => summary);
  expect(await summaries()).toEqual([expect.stringContaining(`Disable ${person.email} and`)]);
  await admin.tool('audit_search', { target: marker });
  const [{ sequence }] = await admin.audit(`actor=${person.id}`);
  expect((await filesWith(marker)).length > 0).toBe(MODE === 'embedded');

  await admin.tool('user_erase', { userId: person.id });
  expect((await person.request('GET', messagesPath(conversationId))).status).toBe(401);
  await until(async () => (await admin.tool('erasure_get', { userId: person.id })).erasedAt);
  expect(await filesWith(marker)).toEqual([]);

  for (const name of ['users', 'conversations', 'confirmations', 'audit']) {
    const { operationId } = await bpms.operator.tool('projection_rebuild', { name });
    expect(await endOf(bpms.operator, operationId)).toMatchObject({ result: { details: { differences: 0 } } });
  }
  await reaches(admin, person.id, 'completed');
  const read = async (path: string) => (await admin.send('GET', `/api/v1/${path}`)).text();
  const paths = ['users', `users/${person.id}`, 'operations', 'erasures', 'audit/events?limit=500', 'audit/export'];
  expect((await Promise.all(paths.map(read))).filter((answer) => answer.includes(marker))).toEqual([]);
  expect(await filesWith(marker)).toEqual([]);
  expect(await summaries()).toEqual([expect.stringContaining(`Disable ${person.id} and`)]);
  expect(await admin.tool('audit_address', { sequence })).toEqual({ address: null });
  expect(firstBadSequence(await read('audit/export'), await read('audit/public-key'))).toBeUndefined();
  expect(await admin.tool('user_create', { email: person.email, name: 'A newcomer', roleIds: [] })).not.toEqual({
    id: person.id,
  });
});

it('stops for a hold that comes midway, and then sweeps up a turn that was open', async () => {
  const [admin, marker] = [await bpms.newTenant(), newMarker()];
  const person = await bpms.newUser(admin, []);
  const [asked, answer] = [gate(), gate()];
  bpms.model.script = () => (asked.open(), answer.opened.then(() => 'Noted.'));
  const turn = person.chat(marker);
  await asked.opened;

  await admin.tool('user_erase', { userId: person.id });
  const hold = await admin.tool('hold_place', { userId: person.id });
  await reaches(admin, person.id, 'held');
  answer.open();
  await turn;
  await admin.tool('hold_release', { holdId: hold.id });
  await reaches(admin, person.id, 'completed');
  expect(await filesWith(marker)).toEqual([]);
});

it('refuses to erase under a hold, the last administrator, a stranger, or for a model', async () => {
  const admin = await bpms.newTenant();
  const person = await bpms.newUser(admin, ['erasure.manage']);
  const erase = (by: Client, userId: string) => by.tool('user_erase', { userId }).catch(({ code }) => code);

  expect(await erase(admin, admin.id)).toBe('identity.last-administrator');
  expect(await erase(person, admin.id)).toBe('core.authority-required');
  expect(await erase(bpms.operator, person.id)).toBe('identity.user-not-found');
  bpms.model.script = callsTool('user_erase', { userId: person.id });
  expect((await admin.chat('Erase them.')).answer).toContain('core.session-required');
  await admin.tool('hold_place', { reference: 'CASE-7' });
  expect(await erase(admin, person.id)).toBe('erasure.legal-hold');
  expect((await admin.tool('hold_list')).items).toMatchObject([{ reference: 'CASE-7', placedBy: admin.id }]);
  expect(await admin.tool('user_get', { userId: person.id })).toMatchObject({ disabled: false });
});

it("erases old conversations under a tenant's retention period, except those on hold", async () => {
  const [admin, marker] = [await bpms.newTenant(), newMarker()];
  const held = await bpms.newUser(admin, []);
  bpms.model.script = () => 'Noted.';
  const [old, kept, elsewhere] = await Promise.all([
    admin.chat(marker),
    held.chat('Keep it.'),
    bpms.operator.chat('Hello.'),
  ]);
  const hold = await admin.tool('hold_place', { userId: held.id });

  await admin.tool('retention_set', { days: 30 });
  await until(async () => (await admin.tool('retention_get')).appliedAt);
  expect(await admin.history(old.conversationId)).toHaveLength(2);

  await admin.tool('retention_set', { days: 1e-9 });
  await until(async () => (await admin.audit('tool=retention_sweep&outcome=succeeded')).length > 0);
  expect(await admin.history(old.conversationId)).toEqual([]);
  await expect(admin.chat('Again.', old.conversationId)).rejects.toMatchObject({ status: 410 });
  expect(await filesWith(marker)).toEqual([]);
  expect(await held.history(kept.conversationId)).toHaveLength(2);

  await admin.tool('hold_release', { holdId: hold.id });
  await until(async () => (await held.history(kept.conversationId)).length === 0);
  expect(await bpms.operator.history(elsewhere.conversationId)).toHaveLength(2);
});
