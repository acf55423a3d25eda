import { check, report } from './checks/check.ts';
import { diff, fingerprints } from './diff.ts';
import { applyEdits } from './edit/apply.ts';
import { drawEverything } from './layout/draw-everything.ts';
import { fitChanges } from './layout/fit-changes.ts';
import { requireSize, type Limits } from './limits.ts';
import { Diagram } from './model/diagram.ts';
import { isNode, isPool, NS } from './model/kinds.ts';
import { outline } from './outline.ts';
import type { BpmnEngine } from './results.ts';

export type LocalEngine = {
  [Method in keyof BpmnEngine]: (...args: Parameters<BpmnEngine[Method]>) => Awaited<ReturnType<BpmnEngine[Method]>>;
};

const BLANK = `<?xml version="1.0" encoding="UTF-8"?>
<bpmn:definitions xmlns:bpmn="${NS.bpmn}" id="Definitions_1" targetNamespace="http://bpmn.io/schema/bpmn">
  <bpmn:process id="Process_1" isExecutable="true" />
</bpmn:definitions>
`;

/** The engine itself, on the calling thread. */
export function localEngine(limits: Limits): LocalEngine {
  const read = (xml: string): Diagram => new Diagram(xml, limits);
  const readOrBlank = (xml: string | null | undefined): Diagram => read(xml?.trim() ? xml : BLANK);

  return {
    outline: (xml) => outline(read(xml)),

    validate({ xml, target, baseline }) {
      const checked = check(read(xml), target, limits);
      if (!baseline?.trim()) return report(checked, undefined);
      return report(checked, baseline === xml ? checked : check(read(baseline), target, limits));
    },

    edit({ xml, edits, target, baseline = xml }) {
      const diagram = readOrBlank(xml);
      const original = baseline === xml ? diagram : readOrBlank(baseline);
      const before = {
        faults: baseline?.trim() ? check(original, target, limits) : undefined,
        prints: fingerprints(original),
      };
      // An editor's new file has a start event at most, and is drawn like a blank one.
      const shapes = diagram.elements().filter((element) => isNode(element) || isPool(element));
      const isBlank = shapes.every((shape) => shape.local === 'startEvent') && shapes.length <= 1;

      const redraw = applyEdits(diagram, edits);
      if (redraw.everything || (isBlank && redraw.shapes.size > 0)) drawEverything(diagram);
      else fitChanges(diagram, redraw);

      const edited = diagram.toString();
      requireSize(edited, limits);
      return {
        ...report(check(diagram, target, limits), before.faults),
        xml: edited,
        outline: outline(diagram),
        diff: diff(before.prints, fingerprints(diagram)),
      };
    },

    diff: (before, after) => diff(fingerprints(read(before ?? BLANK)), fingerprints(read(after))),
  };
}
