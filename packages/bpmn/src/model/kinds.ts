import type { XmlElement } from '../xml/element.ts';

export const NS = {
  bpmn: 'http://www.omg.org/spec/BPMN/20100524/MODEL',
  bpmndi: 'http://www.omg.org/spec/BPMN/20100524/DI',
  dc: 'http://www.omg.org/spec/DD/20100524/DC',
  di: 'http://www.omg.org/spec/DD/20100524/DI',
  xsi: 'http://www.w3.org/2001/XMLSchema-instance',
  fleans: 'https://fleans.io/schema/bpmn/1.0',
  camunda: 'http://camunda.org/schema/1.0/bpmn',
} as const;

/** Fleans reads its extensions in any of these namespaces. */
export const ENGINE_NAMESPACES = [
  NS.fleans,
  'http://fleans.io/schema/bpmn/fleans',
  'http://camunda.org/schema/zeebe/1.0',
];

export const TASKS = [
  'task',
  'userTask',
  'serviceTask',
  'scriptTask',
  'sendTask',
  'receiveTask',
  'manualTask',
  'businessRuleTask',
] as const;
export const EVENTS = [
  'startEvent',
  'endEvent',
  'intermediateCatchEvent',
  'intermediateThrowEvent',
  'boundaryEvent',
] as const;
export const GATEWAYS = [
  'exclusiveGateway',
  'parallelGateway',
  'inclusiveGateway',
  'eventBasedGateway',
  'complexGateway',
] as const;
const SUB_PROCESSES = ['subProcess', 'transaction', 'adHocSubProcess'];
const ACTIVITIES = [...TASKS, ...SUB_PROCESSES, 'callActivity'];

/** The tag name of a BPMN element, and '' for anything else. */
export const typeOf = (element: XmlElement | undefined): string => (element?.uri === NS.bpmn ? element.local : '');

export function ofType(...types: string[]): (element: XmlElement | undefined) => boolean {
  const wanted = new Set(types);
  return (element) => wanted.has(typeOf(element));
}

// cancelEndEvent is not BPMN, but Fleans accepts it.
export const isEvent = ofType(...EVENTS, 'cancelEndEvent');
export const isEnd = ofType('endEvent', 'cancelEndEvent');
export const isGateway = ofType(...GATEWAYS);
export const isActivity = ofType(...ACTIVITIES);
export const isSubProcess = ofType(...SUB_PROCESSES);
export const isNode = ofType(...ACTIVITIES, ...EVENTS, ...GATEWAYS, 'cancelEndEvent');
export const isScope = ofType('process', ...SUB_PROCESSES);
export const isBoundary = ofType('boundaryEvent');
export const isPool = ofType('participant');
export const isLane = ofType('lane');
export const isSequenceFlow = ofType('sequenceFlow');
export const isConnection = ofType('sequenceFlow', 'messageFlow', 'association');
export const isDataAssociation = ofType('dataInputAssociation', 'dataOutputAssociation');
/** Drawn, but no part of the control flow. */
export const isArtifact = ofType('textAnnotation', 'dataObjectReference', 'dataStoreReference');
/** The gateways that choose among their flows by conditions. */
export const isDecision = ofType('exclusiveGateway', 'inclusiveGateway', 'complexGateway');
