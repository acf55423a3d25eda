import type { Diagram } from '../model/diagram.ts';
import { isArtifact, isNode, NS, ofType } from '../model/kinds.ts';
import type { Attribute, XmlElement } from '../xml/element.ts';
import { Canvas } from './canvas.ts';
import { around, centre, contains, end, GAP, grown, spot, type Box } from './geometry.ts';

const GROUP_MARGIN = 12;
const isGroup = ofType('group');

/** What a new layout takes over from the drawings that it replaces. */
export interface FormerLook {
  /** Frames each group around the shapes that it held. `owners` are the elements that the canvas shows. */
  frameGroups(canvas: Canvas, owners: ReadonlySet<XmlElement | undefined>): void;
  /** Gives the saved shapes, edges and labels the colours that they had. */
  repaint(canvas: Canvas): void;
}

/** Each tool keeps colours in a namespace of its own. */
const paintOf = (drawing: XmlElement | undefined): Attribute[] =>
  drawing?.attributes.filter(
    ({ name, local, uri }) => uri && !name.startsWith('xmlns') && /colou?r|stroke|fill/i.test(local),
  ) ?? [];

export function formerLook(diagram: Diagram): FormerLook {
  const paints = new Map<XmlElement, { own: Attribute[]; label: Attribute[] }>();
  const groups = new Map<XmlElement, { box: Box; members: XmlElement[] }>();

  for (const plane of diagram.planes()) {
    const { boxes, drawings } = new Canvas(diagram, plane);
    for (const [element, drawing] of drawings) {
      if (!paints.has(element))
        paints.set(element, { own: paintOf(drawing), label: paintOf(drawing.child('BPMNLabel')) });
    }
    for (const [group, box] of [...boxes].filter(([element]) => isGroup(element))) {
      const held = [...boxes].filter(
        ([element, inner]) =>
          (isNode(element) || isArtifact(element)) && inner.width <= box.width && contains(box, spot(centre(inner))),
      );
      groups.set(group, { box, members: held.map(([element]) => element) });
    }
  }

  return {
    frameGroups({ boxes, labels }, owners) {
      for (const [group, { box, members }] of groups) {
        const held = members.flatMap((member) => [boxes.get(member) ?? [], labels.get(member) ?? []].flat());
        if (held.length > 0) boxes.set(group, grown(around(held), GROUP_MARGIN));
        else if (members.length === 0 && group.lineage().some((owner) => owners.has(owner))) {
          const drawn = around([...boxes.values()]);
          boxes.set(group, { ...box, x: drawn.x, y: end(drawn, 'y') + GAP });
        } else continue;
        groups.delete(group);
      }
    },

    repaint({ drawings }) {
      for (const [element, drawing] of drawings) {
        const { own = [], label = [] } = paints.get(element) ?? {};
        for (const { local, value, uri } of own) diagram.set(drawing, local, value, uri);
        for (const { local, value, uri } of label)
          diagram.set(diagram.ensure(drawing, 'BPMNLabel', NS.bpmndi), local, value, uri);
      }
    },
  };
}
