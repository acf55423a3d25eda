import type { Diagram } from '../model/diagram.ts';
import { ENGINE_NAMESPACES, isActivity, isBoundary, NS, typeOf } from '../model/kinds.ts';
import { definitionOf, definitionsOf, extensionOf, kindOf, ROOT_KEYS, TIMER_FIELDS } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import type { Edit } from './schema.ts';
import { EditError, named, referenceTo, type Session } from './session.ts';

const CAUGHT = ['timer', 'message', 'signal', 'conditional'];
const THROWN = ['message', 'signal', 'escalation', 'compensate'];
const KINDS: Record<string, string[]> = {
  startEvent: [...CAUGHT, 'error', 'escalation', 'compensate'],
  intermediateCatchEvent: [...CAUGHT, 'link'],
  boundaryEvent: [...CAUGHT, 'error', 'escalation', 'compensate', 'cancel'],
  intermediateThrowEvent: [...THROWN, 'link'],
  endEvent: [...THROWN, 'error', 'cancel', 'terminate'],
};

function setKind(diagram: Diagram, event: XmlElement, kind: string): void {
  const allowed = KINDS[typeOf(event)] ?? [];
  if (kind !== 'none' && !allowed.includes(kind)) {
    throw new EditError(`The "event" of ${event.local} is one of ${allowed.join(', ')}, not ${kind}.`);
  }
  diagram.remove(
    ...definitionsOf(event).filter((definition) => kindOf(definition) !== kind),
    ...event.all('eventDefinitionRef'),
  );
  if (kind === 'none' || definitionOf(event, kind)) return;
  diagram.create(event, `${kind}EventDefinition`, { id: diagram.freeId(`${diagram.handle(event)}_${kind}`) });
  // Fleans refuses a compensation boundary that does not say this.
  if (isBoundary(event) && kind === 'compensate') diagram.set(event, 'cancelActivity', 'false');
}

/** The definition that a field belongs to. An event that has none gets it. */
function definitionFor(diagram: Diagram, event: XmlElement, kind: string, field: string): XmlElement {
  if (definitionsOf(event).length === 0) setKind(diagram, event, kind);
  const definition = definitionOf(event, kind);
  if (!definition) throw new EditError(`"${field}" needs "event": "${kind}".`);
  return definition;
}

function setTimer(diagram: Diagram, definition: XmlElement, timer: string): void {
  const chosen = /^R/i.test(timer) ? 'timeCycle' : /^\d/.test(timer) ? 'timeDate' : 'timeDuration';
  for (const field of TIMER_FIELDS) diagram.setExpression(definition, field, field === chosen ? timer : '');
}

/** Points the definition at the root element with this name, code or id, which is made if there is none. */
function setRoot({ diagram }: Session, definition: XmlElement, ref: string): void {
  const kind = kindOf(definition);
  const key = ROOT_KEYS[kind]!;
  if (!ref) return diagram.set(definition, `${kind}Ref`, undefined);
  const roots = diagram.root.all(kind).filter((root) => root.get('id'));
  const root =
    roots.find((candidate) => candidate.get(key) === ref) ??
    roots.find((candidate) => candidate.get('id') === ref) ??
    diagram.create(diagram.root, kind, { id: diagram.freeId(`${kind}_${ref.slice(0, 40)}`), name: ref, [key]: ref });
  diagram.set(definition, `${kind}Ref`, root.get('id'));
}

function setRef(session: Session, event: XmlElement, edit: Edit, ref: string): void {
  const definition = definitionsOf(event).find((it) =>
    ['compensate', 'link', ...Object.keys(ROOT_KEYS)].includes(kindOf(it)),
  );
  if (!definition) {
    if (ref) throw new EditError('"ref" needs an "event" of message, signal, error, escalation, compensate or link.');
  } else if (kindOf(definition) === 'link') session.diagram.set(definition, 'name', ref);
  else if (kindOf(definition) === 'compensate') {
    const activity = ref ? named(session, edit, 'ref', 'an activity', isActivity) : undefined;
    session.diagram.set(definition, 'activityRef', activity && referenceTo(session, activity));
  } else setRoot(session, definition, ref);
}

function setCorrelationKey(diagram: Diagram, event: XmlElement, key: string): void {
  const definition = definitionOf(event, 'message');
  const message = definition && diagram.follow(definition, 'messageRef');
  const known = message && extensionOf(message, 'subscription');
  if (!key) {
    for (const uri of ENGINE_NAMESPACES) diagram.set(event, 'correlationKey', undefined, uri);
    return known && diagram.remove(known);
  }
  if (!message) throw new EditError('"correlationKey" needs "event": "message" and the message\'s name as "ref".');
  diagram.set(
    known ?? diagram.create(diagram.ensure(message, 'extensionElements'), 'subscription', {}, NS.fleans),
    'correlationKey',
    key,
  );
}

function setInterrupting(diagram: Diagram, event: XmlElement, interrupting: boolean): void {
  const attribute = isBoundary(event)
    ? 'cancelActivity'
    : typeOf(event) === 'startEvent'
      ? 'isInterrupting'
      : undefined;
  if (attribute) diagram.set(event, attribute, interrupting ? undefined : 'false');
}

export function setEventFields(session: Session, event: XmlElement, edit: Edit): void {
  const { diagram } = session;
  const kind = edit.event;
  if (kind) setKind(diagram, event, kind);
  if (edit.timer) setTimer(diagram, definitionFor(diagram, event, 'timer', 'timer'), edit.timer.trim());
  if (edit.condition)
    diagram.setExpression(definitionFor(diagram, event, 'conditional', 'condition'), 'condition', edit.condition);

  // A message, signal or link means nothing without a name, and the event's own will do.
  const unnamed = kind && ['message', 'signal', 'link'].includes(kind) && !edit.ref && definitionOf(event, kind)!;
  if (unnamed && !unnamed.get(`${kind}Ref`) && !unnamed.get('name'))
    setRef(session, event, edit, event.get('name') || diagram.handle(event));
  else if (edit.ref !== undefined) setRef(session, event, edit, edit.ref);

  if (edit.correlationKey !== undefined) setCorrelationKey(diagram, event, edit.correlationKey);
  if (edit.interrupting !== undefined) setInterrupting(diagram, event, edit.interrupting);
}
