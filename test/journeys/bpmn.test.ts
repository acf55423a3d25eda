import { approval, file, target } from '../../packages/bpmn/src/testing/diagrams.ts';
import { askAssistant } from '../support/editor.ts';
import { useInstallation } from '../support/installation.ts';

const bpms = useInstallation({ config: { assistant: { timeout: '1s' } } });

it('builds, outlines, edits, compares and checks a diagram over REST', async () => {
  const admin = await bpms.newTenant();
  const post = (action, input) => admin.ok('POST', `/api/v1/bpmn/${action}`, input);

  const built = await post('apply', { edits: approval, ...target });
  expect(built).toMatchObject({ ok: true, soundness: 'sound', findings: [] });
  expect((await post('outline', { xml: built.xml })).outline).toContain('timer=PT4H');

  const edited = await post('apply', { xml: built.xml, edits: [{ op: 'update', id: 'late', timer: 'P1W' }] });
  expect(edited.xml).toBe(built.xml.replace('PT4H', 'P1W'));
  expect(await post('diff', { before: built.xml, after: edited.xml })).toEqual({
    added: [],
    removed: [],
    changed: ['late'],
  });
  expect(await post('validate', { xml: edited.xml, ...target })).toMatchObject({
    ok: false,
    findings: [{ code: 'fleans.timer', element: 'late' }],
  });
});

it('takes two diagrams of 4 MB in one call, and refuses a larger one', async () => {
  const admin = await bpms.newTenant();
  const padded = (bytes) => file(`<!--${'"a" '.repeat(bytes / 4)}-->`);
  const xml = padded(4_190_000);

  expect(await admin.tool('bpmn_diff', { before: xml, after: xml })).toEqual({ added: [], removed: [], changed: [] });
  expect(await admin.request('POST', '/api/v1/bpmn/outline', { xml: padded(4_200_000) })).toMatchObject({
    status: 413,
    body: { code: 'bpmn.too-large' },
  });
});

it('serves the agent of a user who holds bpmn.read, and no one else', async () => {
  const admin = await bpms.newTenant();
  const [reader, stranger] = [await bpms.newUser(admin, ['bpmn.read']), await bpms.newUser(admin, ['roles.read'])];
  const xml = file('<task id="t" name="Pay"/>');
  bpms.model.script = ({ results: [result] }) => result?.outline ?? { calls: [['bpmn_outline', { xml }]] };

  expect((await reader.chat('What does this do?')).answer).toBe('process p\n task t "Pay"');
  await expect(stranger.tool('bpmn_outline', { xml })).rejects.toMatchObject({ status: 403 });
});

it("ends the assistant's answer at its time limit, and keeps nothing of it", async () => {
  const admin = await bpms.newTenant();
  const { conversationId } = await admin.ok('POST', '/assistant/conversations');
  bpms.model.script = ({ closed }) => closed.then(() => '');

  expect(await askAssistant(admin, 'Take your time', { conversationId })).toMatchObject({
    names: ['conversation', 'error'],
    error: { code: 'agent.timed-out', message: 'The answer took longer than 1 s.' },
  });
  expect((await admin.ok('GET', `/assistant/conversations/${conversationId}`)).messages).toEqual([]);
});
