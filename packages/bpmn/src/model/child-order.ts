import type { XmlElement } from '../xml/element.ts';
import { NS, typeOf } from './kinds.ts';

const RESOURCE_ROLES = 'resourceRole performer humanPerformer potentialOwner';

/** The order in which the BPMN schemas want children. `*` stands for flow elements, root elements and the unlisted. */
const ORDER = [
  'documentation import extension',
  'extensionElements',
  'auditing monitoring categoryValueRef supportedInterfaceRef',
  'incoming',
  'outgoing',
  'ioSpecification ioBinding property dataInput dataOutput dataInputAssociation dataOutputAssociation inputSet outputSet',
  RESOURCE_ROLES,
  'multiInstanceLoopCharacteristics standardLoopCharacteristics',
  'laneSet participant loopCardinality Bounds waypoint',
  '*',
  'textAnnotation association group childLaneSet completionCondition BPMNDiagram BPMNLabel',
  'correlationSubscription supports relationship conversation correlationKey conversationLink',
];
const ranks = new Map(ORDER.flatMap((names, rank) => names.split(' ').map((name) => [name, rank] as const)));

/** Where a new child belongs, so that a diagram that was valid by the schema stays so. */
export function insertionIndex(parent: XmlElement, local: string): number {
  if (typeOf(parent) === 'extensionElements' || parent.uri === NS.fleans) return parent.children.length;
  const rankOf = (name: string): number => {
    const rank = ranks.get(name) ?? ranks.get('*')!;
    return typeOf(parent) === 'process' && ORDER[rank] === RESOURCE_ROLES ? ORDER.length : rank;
  };
  const rank = rankOf(local);
  return parent.children.findLastIndex((child) => rankOf(child.local) <= rank) + 1;
}
