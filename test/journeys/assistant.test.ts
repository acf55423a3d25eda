import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HttpAgent } from '@ag-ui/client';
import { approval, build, file, flows, restCall } from '../../packages/bpmn/src/testing/diagrams.ts';
import { client } from '../support/client.ts';
import { askAssistant as ask, edits, SIMPLE_EDITS } from '../support/editor.ts';
import { erase } from '../support/erase.ts';
import { MODE, useInstallation } from '../support/installation.ts';
import { callsTool } from '../support/scripted-model.ts';
import { gate, until } from '../support/wait.ts';

const bpms = useInstallation({
  config: {
    assistant: { anonymous: { tenant: 'default', role: 'Administrator' } },
    limits: { 'concurrent-turns-per-user': 2, 'assistant-repairs': 2 },
  },
});

const CHATS = '/assistant/conversations';
const simple = build(SIMPLE_EDITS);
const rename = (name, id = 'work') => [{ op: 'rename', id, name }];
const dangling = [{ op: 'add', type: 'userTask', id: 'lost', name: 'Lost' }];
const proposed = (xml) => ({ role: 'assistant', text: `Here it is.\n\n\`\`\`xml\n${xml}\n\`\`\`` });
const prompt = () => JSON.stringify(bpms.model.calls.at(-1)!.body);
const newChat = async (user) => (await user.ok('POST', CHATS)).conversationId;

/** A cluster's stores are not files of this installation. */
function filesHolding(text) {
  if (MODE === 'cluster') return [];
  // Proposals are stored as base64, at any of three offsets.
  const encoded = [0, 1, 2].map((skip) => Buffer.from(text.slice(skip)).toString('base64').slice(0, -4));
  const holds = (bytes) => [text, ...encoded].some((form) => bytes.includes(form));
  return readdirSync(bpms.env.BPMS_DATA_DIR!, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && holds(readFileSync(join(entry.parentPath, entry.name))))
    .map(({ name }) => name);
}

async function runAgUi(user, question, { threadId = randomUUID() as string, bpmnXml = undefined, earlier = [] } = {}) {
  const agent = new HttpAgent({
    url: `${bpms.url}/assistant/agent`,
    headers: { authorization: `Bearer ${user.token}` },
    threadId,
    initialState: { bpmnXml },
    initialMessages: [...earlier, { id: '1', role: 'user', content: question }],
  });
  const context = [
    { description: 'fleans.engineVersion', value: '0.12.0' },
    { description: 'fleans.plugins', value: JSON.stringify([restCall]) },
  ];
  const [message] = (await agent.runAgent({ context })).newMessages as { content; toolCalls }[];
  const { name, arguments: input } = message.toolCalls[0].function;
  return { text: message.content, tool: name, xml: JSON.parse(input).bpmnXml };
}

let admin;
let user;
beforeAll(async () => {
  admin = await bpms.newTenant();
  user = await bpms.newUser(admin, []);
});

describe('a proposal', () => {
  const remind = [{ op: 'insert', flowId: 'Flow_start_approve', type: 'userTask', id: 'check', name: 'Check' }];
  const findingsOf = async (xml, engineVersion) =>
    (await admin.tool('bpmn_validate', { xml, engineVersion, plugins: [restCall] })).findings;

  it('is an approval with an escalation timer and then its edit, for a user with no authority', async () => {
    bpms.model.script = edits(approval);
    const first = await ask(user, 'approval process with a 4h escalation timer', { plugins: [restCall] });
    expect(first).toMatchObject({ names: ['text', 'review', 'proposal'], text: 'Done.' });
    expect(first.xml).toContain('PT4H');

    bpms.model.script = edits(remind);
    const earlier = [{ role: 'user', text: 'approval process' }, proposed(first.xml)];
    const second = await ask(user, 'check first', { earlier, currentXml: first.xml, plugins: [restCall] });
    expect(second.review).toMatchObject({ soundness: 'sound', findings: [], diff: { removed: [] } });
    expect(second.review.diff.added).toContain('check');
    expect(await findingsOf(second.xml, '0.11.0')).toEqual([]);

    expect(prompt()).toContain('userTask approve');
    expect(prompt()).toContain('[BPMN proposal omitted]');
    expect(prompt()).not.toContain('definitions');
    expect(await admin.audit('tool=bpmn_edit')).toMatchObject(
      Array(2).fill({ actor: user.id, surface: 'assistant', outcome: 'succeeded' }),
    );
  });

  it("calls one of the editor's plugins as a service task, and only with its required inputs", async () => {
    const call = { op: 'insert', flowId: 'Flow_start_work', type: 'serviceTask', id: 'call', plugin: 'rest-call' };
    const propose = async (inputs) => {
      bpms.model.script = edits([{ ...call, name: 'Call', inputs }]);
      return (await ask(user, 'Call the API first', { currentXml: simple, plugins: [restCall] })).xml;
    };
    expect(await propose([{ name: 'url', value: 'https://example.com' }])).toMatch(
      /<bpmn:serviceTask id="call"[^]*<fleans:taskDefinition type="rest-call"[^]*<fleans:input [^>]*target="url"/,
    );
    expect(await propose([])).toBeUndefined();
  });

  it('is the same through the AG-UI client', async () => {
    bpms.model.script = edits(approval);
    const first = await runAgUi(user, 'approval process with a 4h escalation timer');
    bpms.model.script = edits(remind);
    const second = await runAgUi(user, 'check first', { bpmnXml: first.xml });

    expect(second).toEqual({ text: 'Done.', tool: 'propose_bpmn_diagram', xml: expect.stringContaining('"Check"') });
    expect(second.xml).toContain('PT4H');
    expect(await findingsOf(second.xml, '0.12.0')).toEqual([]);
  });

  it.each([
    ['further edits', [{ op: 'remove', id: 'lost' }, ...rename('Repaired')]],
    ['the same edits, corrected', [{ ...dangling[0], op: 'insert', flowId: 'Flow_work_end', name: 'Repaired' }]],
  ])('is repaired with %s', async (_, repair) => {
    bpms.model.script = edits(dangling, repair);
    const { xml, review } = await ask(user, 'add a task', { currentXml: simple });

    expect(bpms.model.calls.at(-1)!.results).toMatchObject([{ ok: false }, { ok: true, findings: [] }]);
    expect(xml).toContain('Repaired');
    expect(review.findings).toEqual([]);
  });

  it('is withheld, with the reason, when the repairs run out', async () => {
    bpms.model.script = edits(dangling, rename('One'), rename('Two'), [{ op: 'remove', id: 'lost' }]);
    const { names, text } = await ask(user, 'add a task', { currentXml: simple });

    expect(bpms.model.calls.at(-1)!.results.at(-1).error.code).toBe('assistant.repairs-spent');
    expect(names).toEqual(['text']);
    expect(text).toMatch(/not proposing this change.*\n- structure\.[\w-]+ at lost/);
  });

  it('comes from XML that the model wrote once that passes the checks, and no XML is shown', async () => {
    const process = (task) => file(`<startEvent id="s"/><${task} id="t"/><endEvent id="e"/>${flows('s>t>e')}`);
    bpms.model.script = ({ question }) =>
      question.includes('fleans.') ? `Better. ${process('userTask')}` : proposed(process('sendTask')).text;
    const { text, xml } = await ask(user, 'send it');

    expect(text.replace(/\s+/g, ' ')).toBe('Here it is. Better. ');
    expect(xml).toMatch(/<userTask id="t"[^]*BPMNShape/);
  });

  it('keeps faults that were there, and names them', async () => {
    const currentXml = file(
      `<startEvent id="s"/><task id="work" name="A"/><intermediateCatchEvent id="c"/><endEvent id="e"/>${flows('s>work>c>e')}`,
    );
    bpms.model.script = edits(rename('B'));
    const { text, xml } = await ask(user, 'rename it', { currentXml });

    expect(xml).toBe(currentXml.replace('"A"', '"B"'));
    expect(text).toMatch(/I will repair them:\n- fleans\.[\w-]+ at c: .* converter will refuse the diagram/);
  });

  it('builds on the refused proposal in a fix, and on an unapplied one while the tab is blank', async () => {
    const earlier = [{ role: 'user', text: 'draw' }, proposed(simple)];
    bpms.model.script = edits(rename('Fixed'));
    const fixed = await ask(user, 'fix: no', { earlier, currentXml: file('<task id="work"/>') });
    const continued = await ask(user, 'rename it', { earlier });

    expect([fixed.xml, continued.xml]).toEqual(Array(2).fill(simple.replace('"Work"', '"Fixed"')));
    expect(continued.review.diff.added).toContain('work');
  });

  it('builds on a refused proposal that an AG-UI client sends back as a tool call', async () => {
    const call = { name: 'propose_bpmn_diagram', arguments: JSON.stringify({ bpmnXml: simple }) };
    const earlier = [
      { id: 'q', role: 'user', content: 'draw' },
      { id: 'a', role: 'assistant', toolCalls: [{ id: 'c', type: 'function', function: call }] },
    ];
    bpms.model.script = edits(rename('Fixed'));
    const { xml } = await runAgUi(user, 'fix: no', { earlier, bpmnXml: file('<task id="work"/>') });

    expect(xml).toBe(simple.replace('"Work"', '"Fixed"'));
    expect(prompt()).not.toContain('definitions');
  });

  it('reaches an element past the part of the outline that the model is shown', async () => {
    const ids = Array.from({ length: 1200 }, (_, index) => `task${index}`);
    const tasks = ids.map((id) => `<task id="${id}" name="The step that is called ${id}"/>`).join('');
    const currentXml = file(`<startEvent id="s"/>${tasks}<endEvent id="e"/>${flows(['s', ...ids, 'e'].join('>'))}`);
    bpms.model.script = callsTool('bpmn_find', { query: 'CALLED task1199' });
    const { text } = await ask(user, 'find it', { currentXml });

    expect(JSON.stringify(bpms.model.calls.at(-2)!.body)).not.toContain('task1199');
    expect(JSON.parse(text)).toEqual({ total: 1, lines: [' task task1199 "The step that is called task1199"'] });
  });
});

describe('a refusal', () => {
  it.each([
    ['bpmn.malformed', '<definitions'],
    ['bpmn.doctype-forbidden', `<!DOCTYPE definitions>${file('')}`],
    ['bpmn.too-large', file(`<!--${'a'.repeat(4_200_000)}-->`)],
  ])('names %s without asking the model', async (code, currentXml) => {
    const calls = bpms.model.calls.length;
    expect(await ask(user, 'edit', { currentXml })).toMatchObject({ names: ['error'], error: { code } });
    expect(bpms.model.calls).toHaveLength(calls);
  });

  it("has the contract's shape", async () => {
    const refusal = (status, code) => ({ status, body: { code, message: expect.any(String) } });
    const say = (who, messages) => who.request('POST', '/assistant/chat', { messages });
    const hello = [{ role: 'user', text: 'Hello' }];

    expect(await say(client(bpms.url, 'bad'), hello)).toEqual(refusal(401, 'core.authentication-required'));
    expect(await say(user, [])).toEqual(refusal(400, 'core.validation-failed'));
    expect(await say(user, [{ role: 'user', text: 'a'.repeat(17_000_000) }])).toEqual(refusal(413, 'core.too-large'));

    const held = gate();
    const calls = bpms.model.calls.length;
    bpms.model.script = () => held.opened.then(() => 'Hello.');
    // The limit is each gateway's, and a cluster has two.
    const turns = Array.from({ length: 5 }, () => say(user, hello));
    expect(await Promise.race(turns)).toEqual(refusal(429, 'core.rate-limited'));
    await until(() => bpms.model.calls.length >= calls + 2);
    held.open();
    await Promise.all(turns);
  });

  it("ends the stream with the provider's failure, and keeps nothing", async () => {
    const conversationId = await newChat(user);
    bpms.model.script = () => ({ status: 400 });
    const run = {
      threadId: 't',
      runId: 'r',
      resume: null,
      messages: [{ id: '1', role: 'user', content: 'Hi', name: null }],
    };

    expect((await ask(user, 'Hello', { conversationId })).error.code).toBe('agent.provider-failed');
    expect(await user.ok('POST', '/assistant/agent', run)).toMatch(/"RUN_ERROR","code":"agent.provider-failed".*\n\n$/);
    expect((await user.ok('GET', `${CHATS}/${conversationId}`)).messages).toEqual([]);
  });

  it('stops the model when the editor hangs up', async () => {
    const editor = new AbortController();
    const hungUp = gate();
    bpms.model.script = ({ write, closed }) => {
      write('Thinking');
      return closed.then(hungUp.open).then(() => '');
    };
    const messages = [{ role: 'user', text: 'Hello' }];
    const response = await user.send('POST', '/assistant/chat', { messages }, { signal: editor.signal });
    await response.body.getReader().read();
    const outcomes = async () => (await admin.audit('tool=assistant_turn')).map(({ code }) => code);
    await until(() => bpms.model.calls.at(-1)!.question === 'Hello');
    editor.abort();

    await hungUp.opened;
    expect(await until(async () => (await outcomes()).find((code) => code === 'assistant.cancelled'))).toBeTruthy();
  });
});

describe('a stored chat', () => {
  it('holds the turns of both protocols, a fix included, and is listed by its last change', async () => {
    const owner = await bpms.newUser(admin, []);
    const created = await owner.request('POST', CHATS);
    expect(created).toEqual({ status: 201, body: { conversationId: expect.any(String), title: null } });
    const { conversationId } = created.body;
    const other = await newChat(owner);

    bpms.model.script = edits(SIMPLE_EDITS);
    const first = await ask(owner, 'Draw\n some work', { conversationId });
    bpms.model.script = edits(rename('Fixed'));
    const second = await runAgUi(owner, 'fix: no', { threadId: conversationId });

    expect(first.conversation).toEqual({ conversationId, title: 'Draw some work' });
    expect(second.xml).toBe(first.xml.replace('"Work"', '"Fixed"'));
    expect(prompt()).toContain('Done.\\n\\n[BPMN proposal omitted]');
    const createdAt = expect.stringMatching(/^\d{4}-.*Z$/);
    const conversation = { conversationId, title: 'Draw some work', createdAt, updatedAt: createdAt };
    expect(await owner.ok('GET', `${CHATS}/${conversationId}`)).toEqual({
      conversation,
      messages: [
        { seq: 1, role: 'user', text: 'Draw\n some work', bpmnXml: null, createdAt },
        { seq: 2, role: 'assistant', text: 'Done.', bpmnXml: first.xml, createdAt },
        { seq: 3, role: 'user', text: 'fix: no', bpmnXml: null, createdAt },
        { seq: 4, role: 'assistant', text: 'Done.', bpmnXml: second.xml, createdAt },
      ],
    });

    const page = await owner.ok('GET', `${CHATS}?limit=1&cursor=`);
    expect(page.items).toEqual([conversation]);
    expect(await owner.ok('GET', `${CHATS}?cursor=${page.nextCursor}`)).toMatchObject({
      items: [{ conversationId: other, title: null }],
      nextCursor: null,
    });
    await owner.ok('PATCH', `${CHATS}/${other}`, { title: 'Later' });
    expect((await owner.ok('GET', CHATS)).items.map(({ title }) => title)).toEqual(['Later', 'Draw some work']);
  });

  it("is not found when it is another's, deleted or made up", async () => {
    const [foreign, deleted] = [await newChat(admin), await newChat(user)];
    expect((await user.request('DELETE', `${CHATS}/${deleted}`)).status).toBe(204);
    const messages = [{ id: '1', role: 'user', text: 'Hi', content: 'Hi' }];

    const answers = await Promise.all([
      ...[foreign, deleted, 'a%3Ab'].flatMap((id) => [
        user.request('GET', `${CHATS}/${id}`),
        user.request('DELETE', `${CHATS}/${id}`),
        user.request('POST', '/assistant/chat', { conversationId: id, messages }),
      ]),
      user.request('POST', '/assistant/agent', { threadId: deleted, runId: 'r', messages }),
    ]);
    const notFound = { status: 404, body: { code: 'conversation_not_found', message: 'This chat does not exist.' } };
    expect(answers).toEqual(Array(10).fill(notFound));
    expect(JSON.stringify(await user.ok('GET', CHATS))).not.toMatch(new RegExp(`${foreign}|${deleted}`));
  });

  it('leaves no text behind once deleted, and a stateless call leaves none at all', async () => {
    const [stored, stateless] = [randomUUID(), randomUUID()].map((id) => `marker ${id}`);
    const conversationId = await newChat(user);
    for (const [marker, chat] of [[stored, conversationId], [stateless]]) {
      bpms.model.script = edits(rename(marker));
      expect((await ask(user, marker, { currentXml: simple, conversationId: chat })).xml).toContain(marker);
    }
    expect(filesHolding(stored).length > 0).toBe(MODE === 'embedded');
    await user.ok('DELETE', `${CHATS}/${conversationId}`);

    expect([...filesHolding(stored), ...filesHolding(stateless)]).toEqual([]);
    expect(bpms.output()).not.toContain('marker');
    expect((await admin.audit('tool=chat_delete')).at(-1)).toMatchObject({ actor: user.id, outcome: 'succeeded' });
  });

  it('takes no turn that ends after its deletion', async () => {
    const conversationId = await newChat(user);
    bpms.model.script = async (call) => {
      await user.request('DELETE', `${CHATS}/${conversationId}`);
      return edits(SIMPLE_EDITS)(call);
    };

    expect(await ask(user, 'draw', { conversationId })).toMatchObject({
      names: ['conversation', 'text', 'error'],
      error: { code: 'conversation_not_found' },
    });
  });

  it('is erased with its owner', async () => {
    const owner = await bpms.newUser(admin, []);
    const marker = `marker ${randomUUID()}`;
    bpms.model.script = edits(rename(marker));
    expect((await ask(owner, marker, { currentXml: simple, conversationId: await newChat(owner) })).xml).toContain(
      marker,
    );
    await erase(admin, owner.id);

    expect(filesHolding(marker)).toEqual([]);
  });

  it('takes a diagram of 4 MB, as does a stateless request of 16 MB', async () => {
    const currentXml = simple.replace('<bpmn:process', `<!--${'é"'.repeat(1_380_000)}--><bpmn:process`);
    const expected = currentXml.replace('"Work"', '"Large"');
    const earlier = [{ role: 'user', text: 'a'.repeat(5_000_000) }, proposed(currentXml)];
    const conversationId = await newChat(user);
    bpms.model.script = edits(rename('Large'));

    expect((await ask(user, 'fix: no', { earlier, currentXml })).xml === expected).toBe(true);
    await ask(user, 'rename it', { currentXml, conversationId });
    expect((await user.ok('GET', `${CHATS}/${conversationId}`)).messages[1].bpmnXml === expected).toBe(true);
  });
});

describe('what a caller may use', () => {
  const featuresOf = async (who) => (await who.ok('GET', '/assistant/capabilities')).features;

  it('follows their roles', async () => {
    bpms.model.script = callsTool('role_list');

    expect(await user.ok('GET', '/assistant/capabilities')).toEqual({
      contractVersion: 2,
      features: ['bpmn', 'persistence'],
    });
    expect(await featuresOf(admin)).toEqual(['bpmn', 'persistence', 'knowledge']);
    expect((await ask(admin, 'roles?')).text).toContain('Administrator');
    expect((await ask(user, 'roles?')).text).toContain('core.authority-required');
    expect(bpms.model.calls.at(-3)!.tools).toContain('bpmn_edit');
    await expect(admin.tool('bpmn_edit', { edits: SIMPLE_EDITS })).rejects.toMatchObject({ status: 403 });
  });

  it('is only BPMN and knowledge, with nothing stored, for an anonymous caller with any role', async () => {
    const anonymous = client(bpms.url);
    bpms.model.script = edits(rename('Anyone'));
    expect((await ask(anonymous, 'rename it', { currentXml: simple })).xml).toContain('Anyone');
    expect(bpms.model.calls.at(-1)!.tools.sort()).toEqual([
      'bpmn_edit',
      'bpmn_find',
      'knowledge_adr_list',
      'knowledge_chunk_list',
      'knowledge_file_list',
      'knowledge_search',
      'knowledge_source_list',
    ]);

    bpms.model.script = callsTool('role_list');
    expect((await ask(anonymous, 'roles?')).text).toContain('assistant.sign-in-required');
    expect(await featuresOf(anonymous)).toEqual(['bpmn', 'knowledge']);
    expect(await anonymous.ok('GET', '/api/ai/knowledge/sources')).toEqual([]);
    expect((await anonymous.request('POST', CHATS)).status).toBe(403);
    expect((await anonymous.request('GET', '/api/v1/roles')).status).toBe(401);
  });
});
