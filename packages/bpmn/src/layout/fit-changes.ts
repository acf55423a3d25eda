import type { Redraw } from '../edit/session.ts';
import { controlFlow, type ControlFlow } from '../model/control-flow.ts';
import type { Diagram } from '../model/diagram.ts';
import { isArtifact, isBoundary, isLane, isNode, isPool, isSubProcess } from '../model/kinds.ts';
import { endsOf, nodesOf, processOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { nodeBlock } from './block.ts';
import { Canvas } from './canvas.ts';
import { connectionsOf, drawConnections } from './draw-everything.ts';
import { grown, overlaps, segments, type Box } from './geometry.ts';
import { placeLabels } from './labels.ts';
import { drawArtifacts } from './place-artifact.ts';
import { placeLane, placePool, widenLane } from './place-frame.ts';
import { placeInSequence, placeOnFlow, placeOnHost } from './place-node.ts';

/** Whether the elements of a process, sub-process or collaboration appear on this canvas. */
function shows({ diagram, plane, boxes, expanded }: Canvas, scope: XmlElement): boolean {
  const pool = diagram.poolOf(scope);
  return (
    diagram.follow(plane, 'bpmnElement') === scope ||
    (expanded.has(scope) && boxes.has(scope)) ||
    nodesOf(scope).some((node) => boxes.has(node)) ||
    (pool !== undefined && boxes.has(pool))
  );
}

function placeNodes(
  canvas: Canvas,
  nodes: XmlElement[],
  redraw: Redraw,
  former: Map<XmlElement, Box>,
): Set<XmlElement> {
  const { diagram, boxes } = canvas;
  const graphs = new Map<XmlElement, ControlFlow>();
  const graphOf = ({ parent }: XmlElement): ControlFlow =>
    graphs.get(parent!) ?? graphs.set(parent!, controlFlow(diagram, parent!)).get(parent!)!;
  const blockOf = (node: XmlElement) => nodeBlock(diagram, node, isSubProcess(node) ? undefined : former.get(node));
  const routed = new Set<XmlElement>();

  for (const [node, { before, after }] of redraw.splits) {
    const intact = diagram.has(after) && (routed.has(before) || !redraw.connections.has(before));
    if (!nodes.includes(node) || boxes.has(node)) continue;
    if (intact && placeOnFlow(canvas, node, blockOf(node), before, after)) routed.add(before).add(after);
    else {
      routed.delete(before);
      redraw.connections.add(before);
    }
  }
  for (const connection of redraw.connections) if (!routed.has(connection)) canvas.routes.delete(connection);

  const pending = new Set(nodes);
  while (pending.size > 0) {
    const ready = (node: XmlElement): boolean =>
      graphOf(node)
        .previous(node)
        .every((it) => boxes.has(it));
    const follows = (node: XmlElement): boolean =>
      graphOf(node)
        .previous(node)
        .some((it) => boxes.has(it));
    const node = [...pending].find(ready) ?? [...pending].find(follows) ?? [...pending][0]!;
    pending.delete(node);
    const host = diagram.follow(node, 'attachedToRef');
    if (boxes.has(node)) continue;
    if (!isBoundary(node)) placeInSequence(canvas, graphOf(node), node, blockOf(node), former.get(node));
    else if (host && boxes.has(host)) placeOnHost(canvas, node, host);
  }
  return routed;
}

function fit(canvas: Canvas, redraw: Redraw, isMain: boolean): void {
  const { diagram, boxes, routes, labels } = canvas;
  const changed = [...redraw.shapes].filter((element) => diagram.has(element));
  const visible = new Set(changed.map(({ parent }) => parent!).filter((scope) => shows(canvas, scope)));

  // What moves is drawn afresh, with its contents and boundary events.
  const former = new Map<XmlElement, Box>();
  for (const node of changed.filter((it) => isNode(it) && boxes.has(it))) {
    former.set(node, boxes.get(node)!);
    for (const part of [...diagram.elements(node), ...diagram.boundaries(node)])
      if (boxes.delete(part)) labels.delete(part);
  }
  const settled = new Set(boxes.keys());

  for (const lane of redraw.widened) if (diagram.has(lane)) widenLane(canvas, lane);
  const pools = changed.filter(isPool);
  const wraps = (pool: XmlElement): boolean =>
    visible.has(diagram.follow(pool, 'processRef')!) ||
    nodesOf(diagram.follow(pool, 'processRef') ?? pool).some((it) => boxes.has(it));
  for (const pool of pools.filter(wraps)) placePool(canvas, pool);
  for (const lane of changed.filter(isLane)) if (!boxes.has(lane)) placeLane(canvas, lane);
  const nodes = changed.filter((it) => isNode(it) && visible.has(it.parent!) && !changed.includes(it.parent!));
  const routed = placeNodes(canvas, nodes, redraw, former);
  if (isMain) for (const pool of pools) if (!boxes.has(pool)) placePool(canvas, pool);

  const drawnInside = (it: XmlElement): boolean => shows(canvas, it.parent!) && processOf(it) !== undefined;
  const artifacts = [...changed, ...[...former.keys()].flatMap((node) => diagram.elements(node))].filter(isArtifact);
  drawArtifacts(canvas, new Set(artifacts.filter((artifact) => !boxes.has(artifact) && drawnInside(artifact))));

  const fresh = new Set([...boxes.keys()].filter((element) => !settled.has(element)));
  const newcomers = nodes.flatMap((node) => (boxes.has(node) ? [{ node, box: grown(boxes.get(node)!, -2) }] : []));
  const isStale = (connection: XmlElement): boolean => {
    const ends = endsOf(diagram, connection);
    if (!routed.has(connection) && (redraw.connections.has(connection) || ends.some((end) => fresh.has(end!))))
      return true;
    const pieces = segments(routes.get(connection) ?? []);
    const involves = (node: XmlElement): boolean =>
      ends.some((end) => (end && canvas.lineage(end).includes(node)) || end === diagram.follow(node, 'attachedToRef'));
    return newcomers.some(({ node, box }) => pieces.some((piece) => overlaps(box, piece)) && !involves(node));
  };
  const stale = connectionsOf(diagram).filter(isStale);
  for (const connection of stale) routes.delete(connection);
  drawConnections(canvas, stale);
  placeLabels(canvas, [...fresh, ...routed, ...stale]);
  canvas.save();
}

/** Draws what the edits added or moved into the drawings that are there. A file with none gets none. */
export function fitChanges(diagram: Diagram, redraw: Redraw): void {
  if (redraw.shapes.size + redraw.connections.size + redraw.widened.size === 0) return;
  const planes = diagram.planes();
  const main = planes.find((plane) => diagram.follow(plane, 'bpmnElement')?.child('participant')) ?? planes[0];
  for (const plane of planes) {
    fit(new Canvas(diagram, plane), { ...redraw, connections: new Set(redraw.connections) }, plane === main);
  }
}
