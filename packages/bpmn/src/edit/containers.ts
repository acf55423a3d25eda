import type { Diagram } from '../model/diagram.ts';
import { isBoundary, isLane, isPool, isScope, typeOf } from '../model/kinds.ts';
import { lanesOf, leafLanes, nodesOf, processOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import type { Edit } from './schema.ts';
import { EditError, named, quote, referenceTo, type Session } from './session.ts';

export function collaborationOf(diagram: Diagram): XmlElement {
  const existing = diagram.pools()[0]?.parent ?? diagram.root.child('collaboration');
  return existing ?? diagram.create(diagram.root, 'collaboration', { id: diagram.freeId('Collaboration_1') });
}

function createProcess(diagram: Diagram, id: string): XmlElement {
  const isExecutable = String(diagram.processes().length === 0);
  return diagram.create(diagram.root, 'process', { id: diagram.freeId(id), isExecutable });
}

/** A pool stays a black box until something is put in it. */
function processIn(diagram: Diagram, pool: XmlElement): XmlElement {
  const known = diagram.follow(pool, 'processRef');
  if (known) return known;
  const process = createProcess(diagram, `Process_${diagram.handle(pool)}`);
  diagram.set(pool, 'processRef', process.get('id'));
  return process;
}

/** The process, sub-process or lane that an edit names as `parent`, or else the only process that it can mean. */
export function parentOf(session: Session, edit: Edit): XmlElement {
  const { diagram } = session;
  if (edit.parent) {
    const fits = (element: XmlElement): boolean => isScope(element) || isPool(element) || isLane(element);
    const parent = named(session, edit, 'parent', 'a process, pool, lane or sub-process', fits);
    return isPool(parent) ? processIn(diagram, parent) : parent;
  }
  const processes = diagram.processes();
  const filled = processes.filter((process) => nodesOf(process).length > 0);
  if (filled.length <= 1) return filled[0] ?? processes[0] ?? createProcess(diagram, 'Process_1');
  const choices = filled.map((process) => quote(diagram.handle(process))).slice(0, 10);
  throw new EditError(`The diagram has several processes. Give "parent": one of ${choices.join(', ')}.`);
}

export const scopeOf = (element: XmlElement): XmlElement => element.lineage().find(isScope)!;

/** Lists the node, with its boundary events, in this lane and the lanes around it, and in no other. */
export function putInLane(session: Session, node: XmlElement, lane: XmlElement): void {
  const { diagram } = session;
  if (scopeOf(lane) !== node.parent) {
    throw new EditError(
      `The lane ${quote(diagram.handle(lane))} holds only elements that lie directly in ${quote(diagram.handle(scopeOf(lane)))}.`,
    );
  }
  for (const member of [node, ...diagram.boundaries(node).filter(isBoundary)]) {
    diagram.remove(...diagram.referrers(member, 'flowNodeRef'));
    for (const holder of (leafLanes(lane)[0] ?? lane).lineage().filter(isLane)) {
      diagram.setText(diagram.create(holder, 'flowNodeRef'), referenceTo(session, member));
    }
  }
}

/** The first pool takes in the process that is there. */
export function addPool(session: Session, id: string, process?: XmlElement): XmlElement {
  const { diagram, redraw } = session;
  const bare = diagram.processes().filter((candidate) => !diagram.poolOf(candidate));
  const taken = process ?? (diagram.pools().length === 0 ? bare[0] : undefined);
  const pool = diagram.create(collaborationOf(diagram), 'participant', {
    id,
    processRef: taken && referenceTo(session, taken),
  });
  redraw.shapes.add(pool);
  return pool;
}

/** The first lane of a process, or inside a lane, takes in the nodes that are there. Lanes are drawn in a pool. */
export function addLane(session: Session, id: string, owner: XmlElement): XmlElement {
  const { diagram, redraw } = session;
  if (!isLane(owner) && typeOf(owner) !== 'process')
    throw new EditError('The parent of a lane is a pool, a process or a lane.');
  const process = processOf(owner)!;
  if (!diagram.poolOf(process)) {
    const pool = addPool(session, diagram.freeId(`Pool_${diagram.handle(process)}`), process);
    diagram.set(pool, 'name', process.get('name'));
  }
  const isFirst = lanesOf(owner).length === 0;
  const setName = isLane(owner) ? 'childLaneSet' : 'laneSet';
  const set =
    owner.child(setName) ?? diagram.create(owner, setName, { id: diagram.freeId(`Lanes_${diagram.handle(owner)}`) });
  const lane = diagram.create(set, 'lane', { id });
  const adopted = isFirst ? nodesOf(process).filter((node) => !isLane(owner) || diagram.laneOf(node) === owner) : [];
  for (const node of adopted) putInLane(session, node, lane);
  redraw.shapes.add(lane);
  return lane;
}
