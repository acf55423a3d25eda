import fc from 'fast-check';
import { NS } from '../model/kinds.ts';
import { anyBlock, editsFor } from '../testing/blocks.ts';
import { add, approval, build, connect, engine, file, flows, ordering } from '../testing/diagrams.ts';
import { largeDiagram, SHAPES } from '../testing/large.ts';
import { pictureFaults, readWithModdle, undrawn } from '../testing/moddle.ts';

async function flaws(xml) {
  const model = await readWithModdle(xml);
  return [...model.warnings, ...undrawn(model).map((id) => `${id} is not drawn`), ...pictureFaults(model)];
}
const insert = (flowId, type, id, fields = {}) => ({ op: 'insert', flowId, type, id, ...fields });

it.each([
  ['an approval', approval],
  ['pools, lanes and sub-processes', ordering],
])('draws %s with nothing missing, covered or crossed', async (_, edits) => {
  expect(await flaws(build(edits))).toEqual([]);
});

it('draws any block-structured process cleanly, and keeps it so when a task is inserted', async () => {
  await fc.assert(
    fc.asyncProperty(anyBlock, fc.nat(), async (block, pick) => {
      const { xml, diff } = engine.edit({ edits: editsFor(block).edits });
      const flowIds = diff.added.filter((id) => id.startsWith('Flow_'));
      expect(await flaws(xml)).toEqual([]);
      expect(
        await flaws(engine.edit({ xml, edits: [insert(flowIds[pick % flowIds.length], 'task', 'extra')] }).xml),
      ).toEqual([]);
    }),
    { seed: 20270102, numRuns: 60 },
  );
});

it('leaves the shapes before an insertion in place, and shifts those after it alike', async () => {
  const xml = build(approval);
  const edited = engine.edit({ xml, edits: [insert('Flow_start_approve', 'task', 'n')] }).xml;
  const [before, after] = await Promise.all([xml, edited].map(readWithModdle));
  const shift = (id) => ['x', 'y'].map((axis) => after.drawingOf(id).bounds[axis] - before.drawingOf(id).bounds[axis]);

  expect(shift('start')).toEqual([0, 0]);
  expect(new Set(['approve', 'late', 'decision', 'escalate', 'rejected'].map((id) => shift(id).join()))).toEqual(
    new Set(['143,0']),
  );
});

it.each([
  [
    'a parallel branch',
    approval,
    [
      insert('Flow_start_approve', 'parallelGateway', 'f'),
      insert('Flow_approve_decision', 'parallelGateway', 'j'),
      add('task', 'a', { after: 'f' }),
      add('task', 'b', { after: 'a' }),
      connect('b', 'j'),
    ],
  ],
  [
    'a pool and lanes',
    approval,
    [add('lane', 'one'), add('lane', 'two'), { op: 'update', id: 'escalate', lane: 'two' }],
  ],
  [
    'a second pool with contents',
    approval,
    [
      add('participant', 'us'),
      add('participant', 'them'),
      add('startEvent', 'a', { parent: 'them' }),
      add('endEvent', 'b', { after: 'a' }),
      connect('notify', 'a'),
    ],
  ],
  [
    'a task that becomes a sub-process',
    approval,
    [
      { op: 'update', id: 'approve', type: 'subProcess' },
      add('startEvent', 'a', { parent: 'approve' }),
      add('task', 'b', { after: 'a' }),
      add('endEvent', 'c', { after: 'b' }),
    ],
  ],
  [
    'a boundary path inside a sub-process',
    ordering,
    [
      add('boundaryEvent', 'a', { attachedTo: 'pick', timer: 'PT1H' }),
      add('task', 'b', { after: 'a' }),
      add('endEvent', 'c', { after: 'b' }),
    ],
  ],
  ['a task in another lane', ordering, [insert('Flow_join_ship', 'task', 'a', { lane: 'finance' })]],
  [
    'two tasks in a row',
    ordering,
    [insert('Flow_join_ship', 'task', 'a'), insert('Flow_a_ship', 'task', 'b'), insert('Flow_join_ship', 'task', 'c')],
  ],
  [
    'contents in an empty pool',
    ordering,
    [add('startEvent', 'a', { parent: 'customer' }), add('task', 'b', { after: 'a' })],
  ],
  ['a new lane with a node', ordering, [add('lane', 'legal'), add('task', 'a', { after: 'bill', lane: 'legal' })]],
  ['a removed lane', ordering, [{ op: 'remove', id: 'store' }]],
  ['a removed first pool', ordering, [{ op: 'remove', id: 'shop' }]],
  ['a note', ordering, [add('textAnnotation', 'a', { name: 'Twice a day', after: 'check' })]],
])('makes room for %s', async (_, original, edits) => {
  expect(await flaws(engine.edit({ xml: build(original), edits }).xml)).toEqual([]);
});

it.each(SHAPES)('draws a diagram of the shape "%s" cleanly', async (shape) => {
  expect(await flaws(engine.edit({ xml: largeDiagram(shape, 100), edits: [{ op: 'layout' }] }).xml)).toEqual([]);
});

it('puts a task on its own branch of a wide gateway, and leaves the way that the branches share', async () => {
  const { xml } = engine.edit({ xml: largeDiagram('choice', 60), edits: [{ op: 'layout' }] });
  const edited = engine.edit({ xml, edits: [insert('fork_t12', 'task', 'n')] }).xml;
  const { drawingOf } = await readWithModdle(edited);
  expect(drawingOf('n').bounds.y).toBe(drawingOf('t12').bounds.y);
  expect(await flaws(edited)).toEqual([]);
});

it('draws a file that has no drawing only when asked', async () => {
  const xml = file(`<startEvent id="s"/><endEvent id="e"/>${flows('s>e')}`);
  const edits = [insert('s_e', 'task', 't')];
  expect(engine.edit({ xml, edits }).xml).not.toContain('BPMNDiagram');
  expect(await flaws(engine.edit({ xml, edits: [...edits, { op: 'layout' }] }).xml)).toEqual([]);
});

it('keeps colours, and frames each group around what it held, when it draws afresh', async () => {
  const shape = (id, x, width, { paint = '', label = '' } = {}) =>
    `<b:BPMNShape id="${id}_di" bpmnElement="${id}" ${paint}><dc:Bounds x="${x}" y="900" width="${width}" height="80"/>${label}</b:BPMNShape>`;
  const drawing = `<b:BPMNDiagram xmlns:b="${NS.bpmndi}" xmlns:dc="${NS.dc}" xmlns:color="http://www.omg.org/spec/BPMN/non-normative/color/1.0">
    <b:BPMNPlane bpmnElement="p">
      ${shape('s', 0, 36)}${shape('e', 2000, 36)}${shape('g', 900, 300)}${shape('empty', 3000, 300)}
      ${shape('t', 1000, 100, { paint: 'color:background-color="#ffcdd2"', label: '<b:BPMNLabel color:color="#831311"/>' })}
      <b:BPMNEdge bpmnElement="s_t" color:border-color="#0d4372"/>
    </b:BPMNPlane></b:BPMNDiagram>`;
  const model = `<startEvent id="s"/><task id="t"/><endEvent id="e"/>${flows('s>t>e')}<group id="g"/><group id="empty"/>`;
  const xml = file(model).replace('</definitions>', `${drawing}</definitions>`);

  const edited = engine.edit({ xml, edits: [{ op: 'layout' }] }).xml;
  const { drawingOf } = await readWithModdle(edited);
  const [task, group] = [drawingOf('t'), drawingOf('g').bounds];
  expect(await flaws(edited)).toEqual([]);
  expect([task['background-color'], task.label.color, drawingOf('s_t')['border-color']]).toEqual([
    '#ffcdd2',
    '#831311',
    '#0d4372',
  ]);
  expect(group).toMatchObject({ x: task.bounds.x - 12, y: task.bounds.y - 12, width: 124, height: 104 });
});
