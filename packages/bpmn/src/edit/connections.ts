import { isActivity, isArtifact, isBoundary, isEvent, isNode, isPool, isSequenceFlow, ofType } from '../model/kinds.ts';
import { definitionOf, processOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { collaborationOf } from './containers.ts';
import { EditError, quote, referenceTo, unusedId, type Session } from './session.ts';

const ENDS = {
  source: { attribute: 'sourceRef', list: 'outgoing' },
  target: { attribute: 'targetRef', list: 'incoming' },
};
const isNote = ofType('textAnnotation');

export const isConnectable = (element: XmlElement): boolean =>
  isNode(element) || isPool(element) || isArtifact(element);

/** The kind of connection that can join two elements. */
export function connectionType({ diagram }: Session, source: XmlElement, target: XmlElement): string {
  const both = `${quote(diagram.handle(source))} and ${quote(diagram.handle(target))}`;
  const compensates = isBoundary(source) && definitionOf(source, 'compensate');
  if (compensates || isArtifact(source) || isArtifact(target)) return 'association';
  if (isNode(source) && isNode(target) && source.parent === target.parent) return 'sequenceFlow';

  const [from, to] = [source, target].map((end) =>
    isPool(end) ? (diagram.follow(end, 'processRef') ?? end) : processOf(end),
  );
  if (from === to) {
    throw new EditError(
      `${both} are at different levels of one process. A flow cannot cross a sub-process's border: connect the sub-process itself.`,
    );
  }
  if (![source, target].every((end) => isPool(end) || isActivity(end) || isEvent(end))) {
    throw new EditError(`${both} are in different pools, and a message flow joins only pools, activities and events.`);
  }
  return 'messageFlow';
}

/** Points one end of a connection at an element, and keeps the nodes' own lists of flows in step. */
export function setEnd(session: Session, connection: XmlElement, end: keyof typeof ENDS, element: XmlElement): void {
  const { diagram } = session;
  const { attribute, list } = ENDS[end];
  if (diagram.follow(connection, attribute) === element) return;
  diagram.set(connection, attribute, referenceTo(session, element));
  diagram.remove(...diagram.referrers(connection, list));
  for (const edge of diagram.referrers(connection, 'bpmnElement')) diagram.set(edge, `${end}Element`, undefined);
  if (end === 'source')
    for (const gateway of diagram.referrers(connection, 'default')) diagram.set(gateway, 'default', undefined);

  // The lists are optional, and a node that leaves out its other flows must not seem to have only this one.
  const flows = end === 'source' ? diagram.outgoing(element) : diagram.incoming(element);
  if (isSequenceFlow(connection) && connection.get('id') && element.all(list).length >= flows.length - 1) {
    diagram.setText(diagram.create(element, list), connection.get('id')!);
  }
}

export function connect(session: Session, source: XmlElement, target: XmlElement, id?: string): XmlElement {
  const { diagram, redraw } = session;
  const type = connectionType(session, source, target);
  const owner = type === 'messageFlow' ? collaborationOf(diagram) : (isNote(target) ? target : source).parent!;
  const wanted = `${type === 'association' ? 'Association' : 'Flow'}_${diagram.handle(source).slice(0, 40)}_${diagram.handle(target).slice(0, 40)}`;
  const connection = diagram.create(owner, type, { id: id ? unusedId(session, id) : diagram.freeId(wanted) });
  setEnd(session, connection, 'source', source);
  setEnd(session, connection, 'target', target);
  if (type === 'association' && isBoundary(source) && isActivity(target)) {
    diagram.set(connection, 'associationDirection', 'One');
    diagram.set(target, 'isForCompensation', 'true');
  }
  redraw.connections.add(connection);
  return connection;
}
