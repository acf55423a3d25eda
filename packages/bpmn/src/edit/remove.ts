import { isBoundary, isConnection, isDataAssociation, isLane, isNode, isPool, NS, typeOf } from '../model/kinds.ts';
import { leafLanes } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { setEnd } from './connections.ts';
import { putInLane, scopeOf } from './containers.ts';
import type { Session } from './session.ts';

/** Removes an element with all that cannot stand without it: its contents, connections, boundary events and shapes. */
export function discard(session: Session, element: XmlElement): void {
  const { diagram } = session;
  const doomed = [element];
  for (const next of doomed) {
    if (!diagram.has(next)) continue;
    const references = diagram.elements(next).flatMap((part) => diagram.references(part));
    diagram.remove(next);
    for (const { holder, role, inText } of references.filter((reference) => diagram.has(reference.holder))) {
      if (role === 'calledElement') continue;
      if (holder.uri === NS.bpmndi) doomed.push(holder.local === 'BPMNPlane' ? holder.parent! : holder);
      else if (inText) doomed.push(isDataAssociation(holder.parent) ? holder.parent! : holder);
      else if (role === 'attachedToRef' || (isConnection(holder) && role !== 'messageRef')) doomed.push(holder);
      else diagram.set(holder, role, undefined);
    }
  }
}

/** Leads the flows into a node on to its one successor, so that taking out a step does not break the path. */
function bridge(session: Session, node: XmlElement): void {
  const { diagram, redraw } = session;
  const [exit, ...otherExits] = diagram.outgoing(node);
  const successor = exit && diagram.follow(exit, 'targetRef');
  if (!successor || successor === node || otherExits.length > 0) return;
  for (const flow of diagram.incoming(node)) {
    if (diagram.follow(flow, 'sourceRef') === successor) continue;
    setEnd(session, flow, 'target', successor);
    redraw.connections.add(flow);
  }
}

/** The nodes of a removed lane go to the lane beside it. */
function removeLane(session: Session, lane: XmlElement): void {
  const { diagram, redraw } = session;
  const members = diagram
    .elements(lane)
    .flatMap((part) => (typeOf(part) === 'flowNodeRef' && diagram.resolve(part.text)) || []);
  const set = lane.parent!;
  const index = set.children.indexOf(lane);
  const neighbour = [set.children[index - 1], set.children[index + 1]].find(isLane);
  if (neighbour) {
    const heir =
      (set.children.indexOf(neighbour) < index ? leafLanes(neighbour).at(-1) : leafLanes(neighbour)[0]) ?? neighbour;
    const moving = members.filter((node) => node.parent === scopeOf(lane) && !isBoundary(node));
    for (const node of moving) putInLane(session, node, heir);
    redraw.widened.add(heir);
  }
  discard(session, neighbour ? lane : set);
}

export function remove(session: Session, element: XmlElement): void {
  const { diagram } = session;
  if (isLane(element)) return removeLane(session, element);
  if (isNode(element)) bridge(session, element);
  const process = isPool(element) ? diagram.follow(element, 'processRef') : undefined;
  const pool = typeOf(element) === 'process' ? diagram.poolOf(element) : undefined;
  for (const doomed of [element, process, pool]) if (doomed) discard(session, doomed);
}
