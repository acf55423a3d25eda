import {
  isActivity,
  isBoundary,
  isDecision,
  isEvent,
  isGateway,
  isNode,
  isSubProcess,
  NS,
  typeOf,
} from '../model/kinds.ts';
import { ASSIGNMENTS, definitionsOf, nodesOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { setPlugin } from './activity-fields.ts';
import { discard } from './remove.ts';
import { aOrAn, EditError, type Session } from './session.ts';

/** Attributes and children that the schema allows only on some types. */
const PARTICULAR: Record<string, string[]> = {
  implementation: ['userTask', 'serviceTask', 'sendTask', 'receiveTask', 'businessRuleTask'],
  operationRef: ['serviceTask', 'sendTask', 'receiveTask'],
  messageRef: ['sendTask', 'receiveTask'],
  instantiate: ['receiveTask', 'eventBasedGateway'],
  eventGatewayType: ['eventBasedGateway'],
  activationCondition: ['complexGateway'],
  scriptFormat: ['scriptTask'],
  script: ['scriptTask'],
  rendering: ['userTask'],
  calledElement: ['callActivity'],
  method: ['transaction'],
  isInterrupting: ['startEvent'],
  parallelMultiple: ['startEvent', 'intermediateCatchEvent'],
  triggeredByEvent: ['subProcess', 'transaction'],
};

const familyOf = (element: XmlElement) => [isActivity, isGateway, isEvent].find((test) => test(element));

/** Changes the tag in place, so that the element keeps its id, flows, shape and extensions. */
export function changeType(session: Session, element: XmlElement, type: string): void {
  const { diagram, redraw } = session;
  const old = { type: typeOf(element), family: familyOf(element), wasSubProcess: isSubProcess(element) };
  if (old.type === type) return;
  if (old.type === 'serviceTask') setPlugin(diagram, element, '');
  diagram.setType(element, type);
  if (!isNode(element) || old.family !== familyOf(element) || old.type === 'boundaryEvent' || isBoundary(element)) {
    throw new EditError(
      `${aOrAn(old.type)} cannot become ${aOrAn(type)}. Remove it and add or insert the new element.`,
    );
  }
  if (!isSubProcess(element) && nodesOf(element).length > 0) {
    throw new EditError(
      'This sub-process is not empty. Remove its elements first, or remove it and insert the new element.',
    );
  }
  for (const [name, types] of Object.entries(PARTICULAR)) {
    if (types.includes(type)) continue;
    diagram.set(element, name, undefined);
    diagram.remove(...element.all(name));
  }
  if (old.type === 'userTask') for (const field of ASSIGNMENTS) diagram.set(element, field, undefined, NS.camunda);
  if (isEvent(element)) for (const definition of definitionsOf(element)) discard(session, definition);
  if (isGateway(element) && !isDecision(element)) {
    diagram.set(element, 'default', undefined);
    for (const flow of diagram.outgoing(element)) diagram.setExpression(flow, 'conditionExpression', '');
  }
  if (old.wasSubProcess !== isSubProcess(element)) redraw.shapes.add(element);
}
