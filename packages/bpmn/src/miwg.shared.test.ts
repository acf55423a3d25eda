import { engine, target } from './testing/diagrams.ts';
import { flowsIn, miwgFiles } from './testing/miwg.ts';
import { pictureFaults, readWithModdle, undrawn } from './testing/moddle.ts';

/** All that bpmn-moddle knows of an element, with other identified elements reduced to their ids. */
function facts(value, top = true) {
  if (Array.isArray(value)) return value.map((item) => facts(item, false));
  if (typeof value !== 'object' || value === null) return value;
  if (!top && value.id) return value.id;
  const names = Object.getOwnPropertyNames(value).filter(
    (name) => !/^\$(parent|model|descriptor|instanceOf)$/.test(name),
  );
  return Object.fromEntries(names.map((name) => [name, facts(value[name], false)]));
}

const modelFacts = ({ elements }, without = []) =>
  JSON.parse(
    JSON.stringify(
      Object.values(elements)
        .filter(({ $type, id }) => !$type.startsWith('bpmndi:') && !without.includes(id))
        .map((it) => facts(it)),
      (key, value) => {
        if (key.startsWith('xmlns:') || ['incoming', 'outgoing'].includes(key)) return undefined;
        return Array.isArray(value) ? value.filter((item) => !without.includes(item)) : value;
      },
    ),
  );

describe.each(miwgFiles())('$name', ({ xml }) => {
  let flows;
  beforeAll(async () => {
    // bpmn-moddle drops a whole process whose id is a repeat, and can confirm nothing about it.
    const { elements } = await readWithModdle(xml);
    flows = flowsIn(engine.outline(xml)).filter(({ id }) => elements[id]);
  });

  it('changes only the attribute on a rename', async () => {
    for (const id of new Set([flows[0].id, flows[0].source, flows.at(-1).target])) {
      const edited = engine.edit({ xml, target, edits: [{ op: 'rename', id, name: 'Renamed' }] });
      const [head, tail] = edited.xml.split('name="Renamed"');
      const replaced = xml.slice(head.trimEnd().length, xml.length - tail.length);

      expect(replaced).toMatch(/^(\s+name="[^"]*")?$/);
      expect(head.trimEnd() + replaced + tail).toBe(xml);
      expect((await readWithModdle(edited.xml)).elements[id].name).toBe('Renamed');
      expect(edited).toMatchObject({ ok: true, diff: { added: [], removed: [], changed: [id] } });
    }
  });

  it('loses nothing and spoils no picture when a task is inserted in any flow', async () => {
    const before = await readWithModdle(xml);
    const oldFaults = pictureFaults(before);
    for (const { id: flowId, source, target: oldTarget } of flows) {
      const edited = engine.edit({
        xml,
        edits: [{ op: 'insert', flowId, type: 'userTask', id: 'Added', name: 'Added' }],
      });
      const after = await readWithModdle(edited.xml);
      const [onward] = edited.diff.added.filter((id) => id !== 'Added');
      const expected = modelFacts(before).map((it) => (it.id === flowId ? { ...it, targetRef: 'Added' } : it));

      expect(modelFacts(after, ['Added', onward])).toEqual(expected);
      expect(Object.keys(before.elements).filter((id) => !after.elements[id])).toEqual([]);
      expect(after.warnings).toEqual(before.warnings);
      expect(edited.xml.match(/<!--[^]*?-->|<!\[CDATA\[/g)).toEqual(xml.match(/<!--[^]*?-->|<!\[CDATA\[/g));
      expect(after.elements[onward].targetRef.id).toBe(oldTarget);
      expect(undrawn(after)).toEqual(before.drawingOf(flowId) ? undrawn(before) : expect.anything());
      const inherited = (fault) => oldFaults.includes(fault.replace(onward, flowId).replace('Added', source));
      expect({ flowId, faults: pictureFaults(after).filter((fault) => !inherited(fault)) }).toEqual({
        flowId,
        faults: [],
      });
    }
  });

  it('can be drawn afresh with no change to the model', async () => {
    const edited = engine.edit({ xml, edits: [{ op: 'layout' }] });
    const after = await readWithModdle(edited.xml);

    expect(edited.diff).toEqual({ added: [], removed: [], changed: [] });
    expect(pictureFaults(after)).toEqual([]);
    expect(flows.filter(({ id }) => !after.drawingOf(id))).toEqual([]);
  });
});
