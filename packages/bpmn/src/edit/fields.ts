import {
  isActivity,
  isBoundary,
  isConnection,
  isDecision,
  isEvent,
  isLane,
  isNode,
  isPool,
  isSequenceFlow,
  NS,
  ofType,
  typeOf,
} from '../model/kinds.ts';
import { ASSIGNMENTS, ROOT_KEYS } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { LOOP_FIELDS, setLoop, setMappings, setPlugin } from './activity-fields.ts';
import { connectionType, isConnectable, setEnd } from './connections.ts';
import { putInLane } from './containers.ts';
import { setEventFields } from './event-fields.ts';
import type { Edit } from './schema.ts';
import { aOrAn, EditError, named, quote, referenceTo, unusedId, type Session } from './session.ts';

interface Setter {
  fields: readonly (keyof Edit)[];
  /** What the fields are for, as a message says it. */
  owner: string;
  fits(element: XmlElement): boolean;
  set(session: Session, element: XmlElement, edit: Edit): void;
}

const anything = { owner: 'any element', fits: () => true };
const only = (type: string) => ({ owner: `${aOrAn(type)}`, fits: ofType(type) });

function setText({ diagram }: Session, element: XmlElement, local: string, text: string | undefined): void {
  if (text) diagram.setText(diagram.ensure(element, local), text);
  else diagram.remove(...element.all(local));
}

function setDefault(session: Session, flow: XmlElement, edit: Edit): void {
  const { diagram } = session;
  const source = diagram.follow(flow, 'sourceRef');
  if (!edit.default) {
    if (source && diagram.follow(source, 'default') === flow) diagram.set(source, 'default', undefined);
    return;
  }
  if (!source || !(isDecision(source) || isActivity(source))) {
    throw new EditError('Only a flow out of an exclusive, inclusive or complex gateway can be the default.');
  }
  if (edit.condition) throw new EditError('A default flow has no condition. Give one or the other.');
  diagram.set(source, 'default', referenceTo(session, flow));
  diagram.setExpression(flow, 'conditionExpression', '');
}

function reconnect(session: Session, connection: XmlElement, edit: Edit): void {
  const end = (field: 'from' | 'to', role: string): XmlElement =>
    (!edit[field] && session.diagram.follow(connection, role)) ||
    named(session, edit, field, 'a node or pool', isConnectable);
  const [source, target] = [end('from', 'sourceRef'), end('to', 'targetRef')];
  const type = connectionType(session, source, target);
  if (type !== typeOf(connection) || (isSequenceFlow(connection) && source.parent !== connection.parent)) {
    throw new EditError(`These ends need a new ${type}. Remove this ${connection.local} and connect them.`);
  }
  setEnd(session, connection, 'source', source);
  setEnd(session, connection, 'target', target);
  session.redraw.connections.add(connection);
}

function attach(session: Session, event: XmlElement, edit: Edit): void {
  const { diagram, redraw } = session;
  const host = named(
    session,
    edit,
    'attachedTo',
    'an activity at the same level',
    (it) => isActivity(it) && it.parent === event.parent,
  );
  if (diagram.follow(event, 'attachedToRef') === host) return;
  diagram.set(event, 'attachedToRef', referenceTo(session, host));
  const lane = diagram.laneOf(host);
  if (lane) putInLane(session, event, lane);
  redraw.shapes.add(event);
}

function moveToLane(session: Session, node: XmlElement, edit: Edit): void {
  const lane = named(session, edit, 'lane', 'a lane', isLane);
  if (session.diagram.laneOf(node) === lane || isBoundary(node)) return;
  putInLane(session, node, lane);
  session.redraw.shapes.add(node);
}

function changeId(session: Session, element: XmlElement, wanted: string): void {
  const { diagram } = session;
  if (wanted === diagram.handle(element)) return;
  const id = unusedId(session, wanted);
  for (const { holder, role, inText } of diagram.references(element)) {
    if (inText) diagram.setText(holder, id);
    else diagram.set(holder, role, id);
  }
  diagram.set(element, 'id', id);
}

const SETTERS: Setter[] = [
  { ...anything, fields: ['newId'], set: (session, element, { newId }) => newId && changeId(session, element, newId) },
  {
    ...only('textAnnotation'),
    fields: ['name'],
    set: (session, note, { name }) => setText(session, note, 'text', name),
  },
  {
    ...anything,
    fields: ['name'],
    set: ({ diagram }, element, { name }) => diagram.set(element, 'name', name || undefined),
  },
  {
    ...anything,
    fields: ['documentation'],
    set: (session, element, edit) => setText(session, element, 'documentation', edit.documentation),
  },
  {
    fields: ['from', 'to'],
    owner: 'a connection',
    fits: isConnection,
    set: (session, flow, edit) => (edit.from || edit.to) && reconnect(session, flow, edit),
  },
  {
    ...only('sequenceFlow'),
    fields: ['condition'],
    set(session, flow, edit) {
      session.diagram.setExpression(flow, 'conditionExpression', edit.condition!);
      if (edit.condition) setDefault(session, flow, { ...edit, default: false });
    },
  },
  { ...only('sequenceFlow'), fields: ['default'], set: setDefault },
  {
    ...only('complexGateway'),
    fields: ['condition'],
    set: ({ diagram }, gateway, edit) => diagram.setExpression(gateway, 'activationCondition', edit.condition!),
  },
  {
    ...only('boundaryEvent'),
    fields: ['attachedTo'],
    set: (session, event, edit) => edit.attachedTo && attach(session, event, edit),
  },
  {
    fields: ['lane'],
    owner: 'an event, activity or gateway',
    fits: isNode,
    set: (session, node, edit) => edit.lane && moveToLane(session, node, edit),
  },
  {
    fields: ['event', 'timer', 'ref', 'condition', 'correlationKey', 'interrupting'],
    owner: 'an event',
    fits: isEvent,
    set: setEventFields,
  },
  {
    fields: ['ref'],
    owner: 'a message, signal, error or escalation',
    fits: ofType(...Object.keys(ROOT_KEYS)),
    set: ({ diagram }, root, { ref }) => diagram.set(root, ROOT_KEYS[root.local]!, ref || undefined),
  },
  {
    ...only('subProcess'),
    fields: ['triggeredByEvent'],
    set: ({ diagram }, scope, edit) =>
      diagram.set(scope, 'triggeredByEvent', edit.triggeredByEvent ? 'true' : undefined),
  },
  {
    ...only('callActivity'),
    fields: ['calledElement'],
    set: ({ diagram }, call, edit) => diagram.set(call, 'calledElement', edit.calledElement || undefined),
  },
  {
    ...only('scriptTask'),
    fields: ['script'],
    set(session, task, { script }) {
      setText(session, task, 'script', script);
      if (script) session.diagram.set(task, 'scriptFormat', 'csharp');
    },
  },
  {
    ...only('serviceTask'),
    fields: ['plugin'],
    set: ({ diagram }, task, { plugin }) => setPlugin(diagram, task, plugin!),
  },
  {
    fields: ['inputs', 'outputs'],
    owner: 'an event, activity or gateway',
    fits: isNode,
    set({ diagram }, node, { inputs = [], outputs = [] }) {
      setMappings(diagram, node, 'input', inputs);
      setMappings(diagram, node, 'output', outputs);
    },
  },
  ...ASSIGNMENTS.map((field): Setter => ({
    ...only('userTask'),
    fields: [field],
    set: ({ diagram }, task, edit) => diagram.set(task, field, edit[field] || undefined, NS.camunda),
  })),
  {
    fields: LOOP_FIELDS,
    owner: 'an activity',
    fits: isActivity,
    set: ({ diagram }, activity, edit) => setLoop(diagram, activity, edit),
  },
  {
    fields: ['executable'],
    owner: 'a process or its pool',
    fits: (element) => typeOf(element) === 'process' || isPool(element),
    set({ diagram }, element, { executable }) {
      const process = isPool(element) ? diagram.follow(element, 'processRef') : element;
      if (process) diagram.set(process, 'isExecutable', String(executable));
      else if (executable) throw new EditError('This pool has no process yet. Add its elements first.');
    },
  },
];

/** Some models fill every field of a schema. A value that asks for nothing is no mistake. */
export const isBlank = (value: unknown): boolean =>
  !value || value === 'none' || (Array.isArray(value) && value.length === 0);

/** Sets the fields of an edit on an element, and refuses any that the element cannot have. */
export function setFields(session: Session, element: XmlElement, { op, ...fields }: Edit): void {
  const pending = new Set(Object.keys(fields).filter((field) => fields[field as keyof typeof fields] !== undefined));
  for (const setter of SETTERS) {
    if (!setter.fits(element) || setter.fields.filter((field) => pending.delete(field)).length === 0) continue;
    setter.set(session, element, { op, ...fields });
  }
  const stray = [...pending].find((field) => !isBlank(fields[field as keyof typeof fields]));
  if (!stray) return;
  const owners = SETTERS.filter((setter) => setter.fields.includes(stray as keyof Edit)).map(({ owner }) => owner);
  if (owners.length === 0) throw new EditError(`${op} does not take "${stray}".`);
  throw new EditError(
    `"${stray}" is for ${owners.join(' or ')}, and ${quote(session.diagram.handle(element))} is ${aOrAn(element.local)}.`,
  );
}
