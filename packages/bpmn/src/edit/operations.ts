import { isActivity, isConnection, isLane, isNode, isSequenceFlow } from '../model/kinds.ts';
import { endsOf, leafLanes } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { changeType } from './change-type.ts';
import { connect, isConnectable, setEnd } from './connections.ts';
import { addLane, addPool, parentOf, putInLane, scopeOf } from './containers.ts';
import { isBlank, setFields } from './fields.ts';
import { remove } from './remove.ts';
import type { Edit } from './schema.ts';
import { aOrAn, EditError, named, required, unusedId, type Session } from './session.ts';

const NOT_IN_A_FLOW = ['startEvent', 'endEvent', 'boundaryEvent', 'participant', 'lane', 'textAnnotation'];

const idFor = (session: Session, edit: Edit): string =>
  edit.id ? unusedId(session, edit.id) : session.diagram.freeId(required(edit, 'type'));

function refuseOthers({ op, ...fields }: Edit): void {
  const stray = Object.entries(fields).find(([, value]) => !isBlank(value));
  if (stray) throw new EditError(`${op} does not take "${stray[0]}".`);
}

/** Makes a node in a scope or lane. With no lane given it joins that of the element beside it. */
function addNode(session: Session, edit: Edit, container: XmlElement, beside?: XmlElement): XmlElement {
  const { diagram, redraw } = session;
  const scope = scopeOf(container);
  const node = diagram.create(scope, required(edit, 'type'), { id: idFor(session, edit) });
  const inherited = beside?.parent === scope ? diagram.laneOf(beside) : undefined;
  const lane = isLane(container) ? container : (inherited ?? leafLanes(scope)[0]);
  if (lane && isNode(node)) putInLane(session, node, lane);
  redraw.shapes.add(node);
  return node;
}

function add(session: Session, edit: Edit): void {
  const { id, type, parent, after, ...fields } = edit;
  if (type === 'participant' || type === 'lane') {
    const id = idFor(session, edit);
    const container = type === 'lane' ? addLane(session, id, parentOf(session, edit)) : addPool(session, id);
    return setFields(session, container, { ...fields, after });
  }
  const host = type === 'boundaryEvent' ? named(session, edit, 'attachedTo', 'an activity', isActivity) : undefined;
  const previous = after ? named(session, edit, 'after', 'an event, activity or gateway', isNode) : undefined;
  const lane = edit.lane ? named(session, edit, 'lane', 'a lane', isLane) : undefined;
  const container = host?.parent ?? (parent ? undefined : (lane ?? previous?.parent)) ?? parentOf(session, edit);
  const node = addNode(session, edit, container, previous);
  if (!previous || host) return setFields(session, node, fields);

  // A conditional event keeps its condition for itself.
  const { condition, default: isDefault, ...others } = fields;
  const ownsCondition = edit.event === 'conditional';
  setFields(session, node, ownsCondition ? { ...others, condition } : others);
  const flow = connect(session, previous, node);
  setFields(session, flow, { op: edit.op, condition: ownsCondition ? undefined : condition, default: isDefault });
}

function insert(session: Session, edit: Edit): void {
  const { diagram, redraw } = session;
  const { id, type, flowId, ...fields } = edit;
  const before = named(session, edit, 'flowId', 'a sequence flow', isSequenceFlow);
  const [source, target] = endsOf(diagram, before);
  if (!source || !target) throw new EditError('This flow has a loose end. First update its "from" and "to".');
  if (NOT_IN_A_FLOW.includes(required(edit, 'type')))
    throw new EditError(`${aOrAn(type)} cannot be in the middle of a flow. Use add.`);
  const node = addNode(session, edit, target.parent!, diagram.laneOf(source) ? source : target);
  setFields(session, node, fields);
  setEnd(session, before, 'target', node);
  redraw.splits.set(node, { before, after: connect(session, node, target) });
}

export const OPERATIONS: Record<Edit['op'], (session: Session, edit: Edit) => void> = {
  add,
  insert,
  connect(session, edit) {
    const { id, from, to, ...fields } = edit;
    const end = (field: 'from' | 'to'): XmlElement => named(session, edit, field, 'a node or pool', isConnectable);
    setFields(session, connect(session, end('from'), end('to'), id), fields);
  },
  rename(session, edit) {
    if (edit.name === undefined) throw new EditError('"name" is required.');
    OPERATIONS.update(session, edit);
  },
  update(session, edit) {
    const { id, type, ...fields } = edit;
    const element = named(session, edit, 'id');
    if (edit.parent && !isConnection(element)) {
      throw new EditError('An element cannot move to another parent. Give "lane", or remove it and add it there.');
    }
    if (type) changeType(session, element, type);
    setFields(session, element, fields);
  },
  remove(session, edit) {
    const { id, flowId, type, name, ...fields } = edit;
    refuseOthers(fields);
    remove(session, named(session, { ...edit, id: id || flowId }, 'id'));
  },
  layout({ redraw }, edit) {
    refuseOthers(edit);
    redraw.everything = true;
  },
};
