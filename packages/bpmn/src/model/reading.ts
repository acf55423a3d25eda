import type { XmlElement } from '../xml/element.ts';
import type { Diagram } from './diagram.ts';
import { ENGINE_NAMESPACES, isLane, isNode, isSequenceFlow, NS, typeOf } from './kinds.ts';

const DEFINITION = 'EventDefinition';
export const TIMER_FIELDS = ['timeDuration', 'timeDate', 'timeCycle'];
export const LOOP_VARIABLES = ['collection', 'elementVariable', 'outputCollection', 'outputElement'] as const;
export const ASSIGNMENTS = ['assignee', 'candidateGroups', 'candidateUsers'] as const;

/** For the kinds of event that refer to a root element, the attribute of that element by which people know it. */
export const ROOT_KEYS: Record<string, string> = {
  message: 'name',
  signal: 'name',
  error: 'errorCode',
  escalation: 'escalationCode',
};

export const isTrue = (value: string | undefined): boolean => /^(true|1)$/i.test(value?.trim() ?? '');
export const isFalse = (value: string | undefined): boolean => /^(false|0)$/i.test(value?.trim() ?? '');

/** `timer` for a timer definition, and so on. */
export const kindOf = (definition: XmlElement): string => definition.local.slice(0, -DEFINITION.length);

export const definitionsOf = (event: XmlElement): XmlElement[] =>
  event.children.filter((child) => typeOf(child).endsWith(DEFINITION));

export const definitionOf = (event: XmlElement, kind: string): XmlElement | undefined => event.child(kind + DEFINITION);

export const timerOf = (definition: XmlElement): XmlElement | undefined =>
  TIMER_FIELDS.map((field) => definition.child(field)).find(Boolean);

export const conditionOf = (flow: XmlElement): string => flow.child('conditionExpression')?.text.trim() ?? '';

export const multiInstanceOf = (activity: XmlElement): XmlElement | undefined =>
  activity.child('multiInstanceLoopCharacteristics');

export const isEventSubProcess = (element: XmlElement): boolean => isTrue(element.get('triggeredByEvent'));

export const interrupts = (event: XmlElement): boolean =>
  !isFalse(event.get('cancelActivity') ?? event.get('isInterrupting'));

export const processOf = (element: XmlElement): XmlElement | undefined =>
  element.lineage().find((ancestor) => typeOf(ancestor) === 'process');

export const nodesOf = (scope: XmlElement): XmlElement[] => scope.children.filter(isNode);

/** The lanes directly in a process or in a lane. */
export const lanesOf = (owner: XmlElement): XmlElement[] =>
  owner.all(isLane(owner) ? 'childLaneSet' : 'laneSet').flatMap((set) => set.all('lane'));

/** The lanes that have no lanes inside them, from top to bottom. */
export const leafLanes = (owner: XmlElement): XmlElement[] =>
  lanesOf(owner).flatMap((lane) => (lanesOf(lane).length > 0 ? leafLanes(lane) : [lane]));

const engineChildren = (parent: XmlElement | undefined, local: string): XmlElement[] =>
  parent?.children.filter((child) => child.local === local && ENGINE_NAMESPACES.includes(child.uri)) ?? [];

/** The first extension element of this name that Fleans reads. */
export const extensionOf = (element: XmlElement, local: string): XmlElement | undefined =>
  engineChildren(element.child('extensionElements'), local)[0];

export const engineAttribute = (element: XmlElement, local: string): XmlElement['attributes'][number] | undefined =>
  element.attributes.find((it) => it.local === local && (!it.uri || ENGINE_NAMESPACES.includes(it.uri)));

export const pluginOf = (task: XmlElement): string | undefined =>
  typeOf(task) === 'serviceTask' ? task.get('type') || extensionOf(task, 'taskDefinition')?.get('type') : undefined;

export const mappingsOf = (element: XmlElement, direction: 'input' | 'output'): XmlElement[] =>
  engineChildren(extensionOf(element, 'ioMapping'), direction);

export const assignmentOf = (task: XmlElement, field: string): string | undefined => task.get(field, NS.camunda);

/** The two elements that a connection or a data association joins. */
export function endsOf(diagram: Diagram, connection: XmlElement): [XmlElement | undefined, XmlElement | undefined] {
  const named = (role: string): XmlElement | undefined =>
    diagram.resolve(connection.get(role) ?? connection.child(role)?.text);
  return [
    typeOf(connection) === 'dataOutputAssociation' ? connection.parent : named('sourceRef'),
    typeOf(connection) === 'dataInputAssociation' ? connection.parent : named('targetRef'),
  ];
}

/** The sequence flows of a scope whose two ends are nodes of that scope. */
export function flowsOf(
  diagram: Diagram,
  scope: XmlElement,
): { flow: XmlElement; source: XmlElement; target: XmlElement }[] {
  return scope.children.filter(isSequenceFlow).flatMap((flow) => {
    const [source, target] = endsOf(diagram, flow);
    const joined = source?.parent === scope && target?.parent === scope && isNode(source) && isNode(target);
    return joined ? [{ flow, source, target }] : [];
  });
}

/** The activity that undoes the work of a compensation boundary's host. */
export function compensationHandler(diagram: Diagram, boundary: XmlElement): XmlElement | undefined {
  if (!definitionOf(boundary, 'compensate')) return undefined;
  return diagram
    .referrers(boundary, 'sourceRef')
    .filter((connection) => typeOf(connection) === 'association')
    .map((association) => diagram.follow(association, 'targetRef'))
    .find(isNode);
}
