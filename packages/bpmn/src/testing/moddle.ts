import { BpmnModdle } from 'bpmn-moddle';

/** A file as bpmn-moddle, the reader behind bpmn-js, sees it: a second opinion that shares no code with the engine. */
export async function readWithModdle(xml) {
  const { rootElement, elementsById, warnings } = await new BpmnModdle().fromXML(xml);
  const planes = (rootElement.diagrams ?? []).map(({ plane }) => plane?.planeElement ?? []);
  return {
    elements: elementsById,
    planes,
    warnings: warnings.map(({ message }) => message.replace(/(line|column): \d+/g, '')),
    drawingOf: (id) => planes.flat().find(({ bpmnElement }) => bpmnElement?.id === id),
  };
}

const overlap = (a, b, slack = 0) =>
  a.x + slack < b.x + b.width &&
  b.x + slack < a.x + a.width &&
  a.y + slack < b.y + b.height &&
  b.y + slack < a.y + a.height;
const within = (inner, outer, slack = 1) =>
  inner.x >= outer.x - slack &&
  inner.y >= outer.y - slack &&
  inner.x + (inner.width ?? 0) <= outer.x + outer.width + slack &&
  inner.y + (inner.height ?? 0) <= outer.y + outer.height + slack;
const isInside = (element, container) =>
  element !== undefined && (element.$parent === container || isInside(element.$parent, container));

// bpmn-moddle does not resolve a host that is named with a prefix.
const mayRideOn = (event, host) => event.$type === 'bpmn:BoundaryEvent' && (event.attachedToRef ?? host) === host;

const showsCalledProcess = ({ bpmnElement, isExpanded }) => bpmnElement.$type === 'bpmn:CallActivity' && isExpanded;

function shapeFaults(shapes, boundsOf) {
  const nodes = shapes.filter((shape) => shape.bpmnElement.$instanceOf('bpmn:FlowNode') && !showsCalledProcess(shape));
  return nodes.flatMap(({ bpmnElement: node, bounds }) => {
    const pool = shapes.find(({ bpmnElement }) => bpmnElement.processRef === node.$parent)?.bpmnElement;
    const lanes = shapes.map(({ bpmnElement }) => bpmnElement).filter((lane) => lane.flowNodeRef?.includes(node));
    const containers = [node.$parent, pool, ...lanes].filter((container) => boundsOf(container));
    const others = nodes.filter(
      ({ bpmnElement: other }) => other.id < node.id && !isInside(other, node) && !isInside(node, other),
    );
    return [
      ...containers.filter((it) => !within(bounds, boundsOf(it))).map(({ id }) => `${node.id} sticks out of ${id}`),
      ...others
        .filter(({ bpmnElement: other }) => !mayRideOn(other, node) && !mayRideOn(node, other))
        .filter((other) => overlap(bounds, other.bounds))
        .map((other) => `${node.id} covers ${other.bpmnElement.id}`),
      ...(boundsOf(node.attachedToRef) && !overlap(bounds, boundsOf(node.attachedToRef))
        ? [`${node.id} is off its host`]
        : []),
    ];
  });
}

function edgeFaults({ bpmnElement: flow, waypoint = [] }, shapes, boundsOf) {
  if (!flow.$instanceOf('bpmn:SequenceFlow') || waypoint.length < 2) return [];
  const ends = [
    [flow.sourceRef, waypoint[0]],
    [flow.targetRef, waypoint.at(-1)],
  ];
  const pieces = waypoint.slice(1).map(({ x, y }, i) => ({
    x: Math.min(x, waypoint[i].x),
    y: Math.min(y, waypoint[i].y),
    width: Math.abs(x - waypoint[i].x),
    height: Math.abs(y - waypoint[i].y),
  }));
  const crossed = shapes
    .filter(
      ({ bpmnElement: it }) =>
        it.$instanceOf('bpmn:FlowNode') && !isInside(flow, it) && it !== flow.sourceRef?.attachedToRef,
    )
    .filter(({ bpmnElement }) => ends.every(([end]) => end !== bpmnElement && !isInside(end, bpmnElement)))
    .filter(({ bounds }) =>
      pieces.some((piece) => Math.min(piece.width, piece.height) < 6 && overlap(piece, bounds, 3)),
    );
  return [
    ...ends
      .filter(([end, point]) => boundsOf(end) && !within(point, boundsOf(end), 5))
      .map(([end]) => `${flow.id} misses ${end.id}`),
    ...crossed.map(({ bpmnElement }) => `${flow.id} crosses ${bpmnElement.id}`),
  ];
}

/** What a reader would find wrong with the picture. */
export function pictureFaults({ planes }) {
  return planes.flatMap((plane) => {
    const drawings = plane.filter(({ bpmnElement }) => bpmnElement);
    const shapes = drawings.filter(({ bounds }) => bounds);
    const boundsOf = (element) => shapes.find(({ bpmnElement }) => bpmnElement === element)?.bounds;
    return [...shapeFaults(shapes, boundsOf), ...drawings.flatMap((edge) => edgeFaults(edge, shapes, boundsOf))];
  });
}

/** The ids of the nodes, flows, pools and lanes that have no shape or edge. */
export const undrawn = ({ elements, drawingOf }) =>
  Object.values(elements)
    .filter((it) =>
      ['FlowNode', 'SequenceFlow', 'MessageFlow', 'Participant', 'Lane', 'Artifact'].some((type) =>
        it.$instanceOf?.(`bpmn:${type}`),
      ),
    )
    .map(({ id }) => id)
    .filter((id) => !drawingOf(id));
