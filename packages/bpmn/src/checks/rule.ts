import type { ControlFlow } from '../model/control-flow.ts';
import type { Diagram } from '../model/diagram.ts';
import type { Finding } from '../results.ts';
import type { XmlElement } from '../xml/element.ts';

/** What a rule reports. It is an error that nothing refuses unless it says otherwise. */
export interface Fault extends Partial<Pick<Finding, 'severity' | 'refusedBy'>> {
  element: XmlElement;
  message: string;
  remedy: string;
  /** Tells it from the rule's other faults at this element, before and after an edit. By default the message. */
  key?: string;
}

export interface Rule<Context> {
  code: string;
  check(context: Context): Iterable<Fault>;
}

export interface StructureContext {
  diagram: Diagram;
  elements: XmlElement[];
  /** Of each process and sub-process whose nodes run in sequence, so not of ad-hoc ones. */
  graphs: ControlFlow[];
}

export type StructureRule = Rule<StructureContext>;

export const fault = (element: XmlElement, message: string, remedy: string): Fault => ({ element, message, remedy });
export const warning = (...args: Parameters<typeof fault>): Fault => ({ ...fault(...args), severity: 'warning' });

/** Text from the diagram, as it appears in a message. */
export const cite = (text: string | undefined): string => JSON.stringify((text ?? '').trim().slice(0, 80));
