import type { Diagram } from '../model/diagram.ts';
import { isArtifact, isBoundary, isConnection, isDataAssociation, NS } from '../model/kinds.ts';
import { endsOf, nodesOf, processOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { appendPool, poolBlock } from './block.ts';
import { Canvas } from './canvas.ts';
import { formerLook, type FormerLook } from './former-look.ts';
import { centre } from './geometry.ts';
import { placeLabels } from './labels.ts';
import { drawArtifacts } from './place-artifact.ts';
import { drawConnection } from './route.ts';
import { Scene } from './scene.ts';

type Part = [process?: XmlElement, pool?: XmlElement];

export const connectionsOf = (diagram: Diagram): XmlElement[] =>
  diagram.elements().filter((element) => element.get('id') && (isConnection(element) || isDataAssociation(element)));

/** Short connections go first: they have the fewest good routes. */
export function drawConnections(canvas: Canvas, connections: XmlElement[]): void {
  const length = (connection: XmlElement): number => {
    const [a, b] = endsOf(canvas.diagram, connection)
      .map((it) => it && canvas.boxes.get(it))
      .map((box) => box && centre(box));
    return a && b ? Math.abs(a.x - b.x) + 2 * Math.abs(a.y - b.y) + (b.x < a.x ? 10_000 : 0) : 0;
  };
  if (connections.length === 0) return;
  const lengths = new Map(connections.map((connection) => [connection, length(connection)]));
  const scene = new Scene(canvas);
  for (const connection of connections.toSorted((a, b) => lengths.get(a)! - lengths.get(b)!))
    drawConnection(scene, connection);
}

function drawPlane(diagram: Diagram, subject: XmlElement, parts: Part[], look: FormerLook): void {
  const drawing = diagram.create(diagram.root, 'BPMNDiagram', { id: diagram.freeId('Diagram_1') }, NS.bpmndi);
  const plane = diagram.create(
    drawing,
    'BPMNPlane',
    { id: diagram.freeId('Plane_1'), bpmnElement: subject.get('id') },
    NS.bpmndi,
  );
  const canvas = new Canvas(diagram, plane);
  const width =
    parts.length > 1 ? Math.max(...parts.map(([process, pool]) => poolBlock(diagram, process, pool).width)) : 0;
  for (const [process, pool] of parts) appendPool(canvas, process, pool, width);

  const connections = connectionsOf(diagram);
  drawConnections(canvas, connections);
  const named = [...canvas.boxes.keys()].sort((a, b) => Number(isBoundary(b)) - Number(isBoundary(a)));
  placeLabels(canvas, [...named, ...canvas.routes.keys()]);

  const owners = new Set([subject, ...parts.map(([process]) => process)]);
  const artifacts = [...owners].flatMap((owner) => (owner ? diagram.elements(owner) : [])).filter(isArtifact);
  drawArtifacts(canvas, artifacts);
  placeLabels(canvas, artifacts);
  look.frameGroups(canvas, owners);
  drawConnections(
    canvas,
    connections.filter((connection) => !canvas.routes.has(connection)),
  );
  canvas.save();
  look.repaint(canvas);
}

/** Replaces every drawing: one for the pools and what exchanges messages with them, and one for each other process. */
export function drawEverything(diagram: Diagram): void {
  const look = formerLook(diagram);
  diagram.remove(...diagram.root.all('BPMNDiagram', NS.bpmndi));
  const bare = new Set(
    diagram.processes().filter((process) => !diagram.poolOf(process) && nodesOf(process).length > 0),
  );
  for (const collaboration of diagram.root.all('collaboration')) {
    const partners = collaboration
      .all('messageFlow')
      .flatMap((flow) => endsOf(diagram, flow))
      .flatMap((node) => (node && processOf(node)) ?? []);
    const parts = [
      ...collaboration.all('participant').map((pool): Part => [diagram.follow(pool, 'processRef'), pool]),
      ...partners.filter((process) => bare.delete(process)).map((process): Part => [process]),
    ];
    if (parts.length > 0) drawPlane(diagram, collaboration, parts, look);
  }
  for (const process of bare) drawPlane(diagram, process, [[process]], look);
}
