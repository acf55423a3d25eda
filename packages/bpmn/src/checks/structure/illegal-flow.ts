import { isBoundary, isConnection, isNode, isSequenceFlow, typeOf } from '../../model/kinds.ts';
import { endsOf, isEventSubProcess, processOf } from '../../model/reading.ts';
import type { XmlElement } from '../../xml/element.ts';
import { fault, type StructureRule } from '../rule.ts';

function sequenceFault(flow: XmlElement, source: XmlElement, target: XmlElement): string | undefined {
  if (!isNode(source) || !isNode(target)) return 'A sequence flow joins only events, activities and gateways.';
  if (source.parent !== flow.parent || target.parent !== flow.parent)
    return 'A sequence flow cannot cross the border of a pool or sub-process.';
  if (typeOf(source) === 'endEvent') return 'No flow can leave an end event.';
  if (typeOf(target) === 'startEvent' || isBoundary(target)) return `No flow can enter a ${target.local}.`;
  if (isEventSubProcess(source) || isEventSubProcess(target)) return 'An event sub-process has no flows in or out.';
  return undefined;
}

export const illegalFlow: StructureRule = {
  code: 'structure.illegal-flow',
  *check({ diagram, elements }) {
    for (const flow of elements.filter(isConnection)) {
      const [source, target] = endsOf(diagram, flow);
      if (!source || !target) continue;
      const reason = isSequenceFlow(flow) ? sequenceFault(flow, source, target) : undefined;
      if (reason) yield fault(flow, reason, 'Update its "from" or "to", or remove it.');
      if (typeOf(flow) === 'messageFlow' && processOf(source) && processOf(source) === processOf(target)) {
        yield fault(
          flow,
          'A message flow cannot stay inside one pool.',
          'Remove it and connect the two again, which makes a sequence flow.',
        );
      }
    }
  },
};
