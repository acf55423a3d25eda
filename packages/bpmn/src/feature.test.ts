import { createSettings } from '@bpms/kernel';
import { createBpmn, listProcesses } from './index.ts';
import { approval, build, file, flows } from './testing/diagrams.ts';

const create = (limits = {}) => createBpmn({ settings: createSettings({}, { bpms: { limits } }) }).engineOf;
const ours = { tenant: 'ours' };
const engine = create()(ours);
const simple = file(`<startEvent id="s"/><endEvent id="e"/>${flows('s>e')}`);

it.each([
  ['a DOCTYPE', 'bpmn.doctype-forbidden', `<!DOCTYPE d [<!ENTITY a "b">]>${simple}`],
  ['an entity declaration', 'bpmn.doctype-forbidden', file('<!ENTITY a "b">')],
  ['an unknown entity', 'bpmn.malformed', file('<task name="&a;"/>')],
  ['an undeclared prefix', 'bpmn.malformed', file('<x:task/>')],
  ['a file that is cut short', 'bpmn.malformed', simple.slice(0, -20)],
  ['no XML', 'bpmn.malformed', ''],
  ['other XML', 'bpmn.not-bpmn', '<definitions/>'],
  ['deep nesting', 'bpmn.too-deep', file('<a>'.repeat(100_000))],
  ['more than 4 MB', 'bpmn.too-large', file(`<!--${'é'.repeat(2_100_000)}-->`)],
])('refuses %s as %s', async (_, code, xml) => {
  await expect(engine.outline(xml)).rejects.toMatchObject({ code });
});

it('reads a file that only mentions a DOCTYPE in a comment', async () => {
  const outline = await engine.outline(simple);
  expect(await engine.outline(`<!-- <!DOCTYPE html> -->${simple}`)).toBe(outline);
});

it('answers calls that arrive together, each with its own result', async () => {
  const names = Array.from({ length: 12 }, (_, index) => `Name ${index}`);
  const results = await Promise.all(
    names.map((name) => engine.edit({ xml: simple, edits: [{ op: 'rename', id: 's', name }] })),
  );
  expect(results.map(({ xml }) => xml)).toEqual(names.map((name) => simple.replace('id="s"', `id="s" name="${name}"`)));
});

it('stops work that passes the time limit, and frees its place for the next call', async () => {
  const hurried = create({ 'diagram-time': '1ms', 'diagram-workers': 1 })(ours);
  const results = await Promise.allSettled([hurried.outline(simple), hurried.outline(simple)]);
  expect(results.map(({ reason }) => reason.code)).toEqual(['bpmn.too-complex', 'bpmn.too-complex']);
});

it("refuses a call when its tenant's queue is full, and serves another tenant meanwhile", async () => {
  const engineOf = create({ 'diagram-workers': 1, 'diagram-queue': 1 });
  const calls = ['ours', 'ours', 'ours', 'theirs'].map((tenant) => engineOf({ tenant }).outline(simple));
  const results = await Promise.allSettled(calls);
  expect(results.map(({ reason }) => reason?.code)).toEqual([undefined, undefined, 'bpmn.busy', undefined]);
});

it('sees no difference in prefixes, quotes or layout', async () => {
  const xml = build(approval);
  const restyled = xml
    .replace(/<(\/?)bpmn:/g, '<$1m:')
    .replace('xmlns:bpmn=', 'xmlns:m=')
    .replaceAll('"', "'")
    .replace(/ x='/g, " x='1");
  expect(await engine.diff(xml, restyled)).toEqual({ added: [], removed: [], changed: [] });
  expect(await engine.diff(xml, xml.replace('PT4H', 'PT8H'))).toEqual({ added: [], removed: [], changed: ['late'] });
});

it('lists processes with their lines and words', () => {
  const xml = file(
    '\r\n<task id="t"\r\n name="Pay"><documentation>By  transfer</documentation></task>\r\n',
    '\r\n<collaboration><participant name="Bank" processRef="p"/></collaboration>\r\n',
  );
  expect(listProcesses(xml)).toEqual([
    { id: 'p', name: 'Bank', firstLine: 3, lastLine: 6, labels: ['Pay', 'By transfer'] },
  ]);
});
