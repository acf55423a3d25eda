import { publishedSchema } from '@bpms/kernel';
import { NS } from '../model/kinds.ts';
import { add, approval, build, connect, engine, file, flows, ordering, target } from '../testing/diagrams.ts';
import { readWithModdle } from '../testing/moddle.ts';
import { editsSchema } from './schema.ts';

const simple = file(`<startEvent id="s"/><task id="t" name="Old"/><endEvent id="e"/>${flows('s>t>e')}`);
const edit = (xml, ...edits) => engine.edit({ xml, edits });
const lineOf = ({ outline }, id) =>
  outline
    .split('\n')
    .find((line) => line.trim().split(' ')[1] === id)
    ?.trim();

describe('the original text', () => {
  const handMade = [
    `\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>`,
    `<!-- <m:task id='Prüfung' name='decoy'/> -->`,
    `<m:definitions xmlns:m='${NS.bpmn}' xmlns:v='urn:vendor' xmlns:xsi='urn:taken'>`,
    `\t<m:process id='p'>`,
    `\t\t<m:startEvent id='s' name='😀 a > b'/>`,
    `\t\t<!-- keep me -->`,
    `\t\t<m:task v:name='x' v:note=' name="y" '\r\n\t\t\tname = 'Old' id='Prüfung'><m:documentation><![CDATA[<b>]]></m:documentation></m:task >`,
    `\t\t<m:endEvent id='e'/>`,
    `\t\t<m:sequenceFlow id='f' sourceRef='s' targetRef='Prüfung'/>`,
    `\t\t<m:sequenceFlow id='g' sourceRef='Prüfung' targetRef='e'/>`,
    `\t</m:process>`,
    `</m:definitions><?tool done?>\r\n`,
  ].join('\r\n');

  it('changes only in the value that is renamed, with references for what its encoding lacks', () => {
    expect(edit(handMade, { op: 'rename', id: 'Prüfung', name: `L'été "€"` }).xml).toBe(
      handMade.replace(`'Old'`, `'L&apos;&#233;t&#233; "&#8364;"'`),
    );
  });

  it('gives new elements its prefix, quotes, indentation and line ends', () => {
    expect(edit(handMade, add('task', 'n')).xml).toBe(
      handMade.replace(`\r\n\t</m:process>`, `\r\n\t\t<m:task id='n' />$&`),
    );
  });

  it('declares a namespace under a prefix that is free', () => {
    const { xml } = edit(handMade, { op: 'update', id: 'f', condition: 'a < 1' });
    expect(xml).toContain(`<m:conditionExpression xsi2:type='m:tFormalExpression'>a &lt; 1</m:conditionExpression>`);
    expect(xml).toContain(`xmlns:xsi='urn:taken' xmlns:xsi2='${NS.xsi}'>`);
  });

  it('keeps the comment before an element that is removed', () => {
    expect(edit(handMade, { op: 'remove', id: 'Prüfung' }).xml).toContain(
      `<!-- keep me -->\r\n\t\t<m:endEvent id='e'/>`,
    );
  });

  it.each(['"/><task id="x', ']]></script><!--', "$& $' &amp;", 'two\nlines\r\n\tand a tab'])(
    'holds %j as text',
    async (text) => {
      const edited = edit(simple, { op: 'rename', id: 't', name: text }, { op: 'update', id: 's_t', condition: text });
      const { elements } = await readWithModdle(edited.xml);
      expect([elements.t.name, elements.s_t.conditionExpression.body]).toEqual([text, text]);
      expect(edited.diff).toEqual({ added: [], removed: [], changed: ['t', 's_t'] });
      expect(engine.outline(edited.xml).split('\n')).toHaveLength(6);
    },
  );
});

describe('operations', () => {
  it('builds an approval with an escalation timer that Fleans accepts, and edits it', async () => {
    const built = engine.edit({ edits: approval, target });
    const edits = [{ op: 'insert', flowId: 'Flow_start_approve', type: 'userTask', id: 'review', name: 'Review' }];
    const edited = engine.edit({ xml: built.xml, edits, target });

    expect([built.findings, edited.findings, (await readWithModdle(edited.xml)).warnings]).toEqual([[], [], []]);
    expect(edited.diff).toEqual({
      added: ['review', 'Flow_review_approve'],
      removed: [],
      changed: ['Flow_start_approve'],
    });
    expect(edited.outline).toBe(engine.outline(edited.xml));
    expect(lineOf(edited, 'late')).toBe(
      'boundaryEvent late "4 hours" attachedTo=approve interrupting=false event=timer timer=PT4H',
    );
  });

  it.each([
    [{ type: 'userTask', assignee: 'ana', candidateGroups: 'a,b' }, 'userTask n assignee=ana candidateGroups="a,b"'],
    [
      { type: 'callActivity', calledElement: 'other', loop: 'sequential', cardinality: 3 },
      'callActivity n calledElement=other loop=sequential cardinality=3',
    ],
    [
      { type: 'task', collection: 'rows', elementVariable: 'row' },
      'task n loop=parallel collection=rows elementVariable=row',
    ],
    [
      { type: 'serviceTask', plugin: 'x', outputs: [{ name: 'r', value: '=__response' }] },
      'serviceTask n plugin=x outputs={"r":"=__response"}',
    ],
    [
      { type: 'intermediateCatchEvent', event: 'message', ref: 'Paid', correlationKey: 'order' },
      'intermediateCatchEvent n event=message ref=Paid correlationKey=order',
    ],
    [
      { type: 'intermediateCatchEvent', condition: '_context.go' },
      'intermediateCatchEvent n event=conditional condition=_context.go',
    ],
    [
      { type: 'intermediateThrowEvent', event: 'escalation', ref: 'LATE' },
      'intermediateThrowEvent n event=escalation ref=LATE',
    ],
    [
      { type: 'task', name: null, timer: '', default: false, inputs: [], event: 'none', loop: 'none', cardinality: 0 },
      'task n',
    ],
  ])('inserts %j', async (fields, line) => {
    const edited = edit(simple, { op: 'insert', flowId: 't_e', id: 'n', ...fields });
    expect(lineOf(edited, 'n')).toBe(line);
    expect((await readWithModdle(edited.xml)).warnings).toEqual([]);
  });

  it('merges inputs by name, and removes one whose value is empty', () => {
    const inputs = [
      { name: 'url', value: '' },
      { name: 'body', value: '=text' },
    ];
    expect(lineOf(edit(build(approval), { op: 'update', id: 'notify', inputs }), 'notify')).toMatch(
      /inputs=\{"body":"=text"\}$/,
    );
  });

  it('connects a compensation boundary to its handler with an association', () => {
    const edits = [
      add('boundaryEvent', 'b', { attachedTo: 't', event: 'compensate' }),
      add('task', 'undo', { after: 'b' }),
    ];
    const edited = engine.edit({ xml: simple, edits, target });
    expect([edited.findings, edited.diff.added]).toEqual([[], ['b', 'undo', 'Association_b_undo']]);
  });

  it('changes a type, and drops what the new type cannot have', () => {
    expect(
      lineOf(
        edit(build(approval), { op: 'update', id: 'notify', type: 'userTask', inputs: [{ name: 'url', value: '' }] }),
        'notify',
      ),
    ).toBe('userTask notify "Notify requester"');
  });

  it('removes a step with its boundary events and shapes, and bridges the gap', async () => {
    const edited = edit(build(approval), { op: 'remove', id: 'approve' });
    expect(edited.diff).toEqual({
      added: [],
      removed: ['approve', 'Flow_approve_decision', 'late', 'Flow_late_escalate'],
      changed: ['Flow_start_approve'],
    });
    expect(lineOf(edited, 'Flow_start_approve')).toBe('flow Flow_start_approve start -> decision');
    expect((await readWithModdle(edited.xml)).warnings).toEqual([]);
  });

  it('removes a pool with its message flows, and hands the nodes of a removed lane to its neighbour', () => {
    const edited = edit(build(ordering), { op: 'remove', id: 'customer' }, { op: 'remove', id: 'finance' });
    expect(edited.diff).toEqual({
      added: [],
      removed: ['finance', 'customer', 'Flow_customer_start', 'Flow_ship_customer'],
      changed: ['bill', 'onCancel'],
    });
  });

  it('changes an id everywhere it is used, and counts no old fault as new for it', async () => {
    const xml = edit(build(approval), { op: 'update', id: 'approve', type: 'manualTask' }).xml;
    const edited = engine.edit({ xml, edits: [{ op: 'update', id: 'approve', newId: 'sign' }], target });
    expect(edited).toMatchObject({
      ok: true,
      findings: [{ code: 'fleans.unsupported-activity', element: 'sign', isNew: false }],
    });
    expect((await readWithModdle(edited.xml)).warnings).toEqual([]);
  });

  it('reaches an element that has no id, or a repeated one', () => {
    const xml = simple.replace(' id="s_t"', '').replace('id="t_e"', 'id="t"');
    const edits = [
      { op: 'update', id: 'sequenceFlow#1', newId: 'first' },
      { op: 'update', id: 't#2', newId: 'second' },
    ];
    expect(engine.edit({ xml, edits, target }).findings).toEqual([]);
  });
});

describe('a wrong edit', () => {
  it.each([
    [
      { op: 'rename', id: 'Check order', name: 'x' },
      '"Check order" is not an id in the diagram (add an element before using it). "id" must be the id of an element, perhaps "check".',
    ],
    [
      { op: 'insert', flowId: 'bill', type: 'task' },
      '"bill" is a scriptTask. "flowId" must be the id of a sequence flow, perhaps "Flow_fork_bill", "Flow_bill_join".',
    ],
    [add('task', 'check'), 'The id "check" is taken. Use another, such as "check_2".'],
    [add('task', 'a b'), '"a b" cannot be an id.'],
    [add('boundaryEvent', 'b'), '"attachedTo" is required.'],
    [add('task', 'n', { plugin: 'x' }), '"plugin" is for a serviceTask, and "n" is a task.'],
    [
      add('endEvent', 'n', { timer: 'PT1H' }),
      'The "event" of endEvent is one of message, signal, escalation, compensate, error, cancel, terminate, not timer.',
    ],
    [connect('check', 'pick'), "A flow cannot cross a sub-process's border"],
    [connect('fork', 'customer'), 'a message flow joins only pools, activities and events'],
    [{ op: 'update', id: 'check', type: 'endEvent' }, 'a userTask cannot become an endEvent.'],
    [{ op: 'rename', id: 'check', name: 'a\u0000' }, 'XML cannot hold the character "\\u0000".'],
    [{ op: 'rename', id: 'check', label: 'x' }, 'Unrecognized key: "label"'],
    [{ op: 'move' }, 'expected one of "add"|"insert"'],
  ])('%j is refused with its place and a remedy', (wrong, advice) => {
    const attempt = () => edit(build(ordering), { op: 'rename', id: 'ship', name: 'Ship' }, wrong);
    expect(attempt).toThrow(
      expect.objectContaining({ code: 'bpmn.edit-failed', message: expect.stringMatching(/^edits\.1\b/) }),
    );
    expect(attempt).toThrow(advice);
  });
});

it('publishes a schema for edits in the subset that every provider takes', () => {
  const schema = publishedSchema(editsSchema, 'input');
  expect(schema.items).toMatchObject({ type: 'object', required: ['op'], additionalProperties: false });
  expect(JSON.stringify(schema)).not.toMatch(/"(anyOf|oneOf|allOf|const|\$ref|null|propertyNames)"/);
  expect(JSON.stringify(schema).length).toBeLessThan(4500);
});
