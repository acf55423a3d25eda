import type { XmlElement } from '../xml/element.ts';
import type { Diagram } from './diagram.ts';
import { grouped } from './graph.ts';
import { isBoundary, typeOf } from './kinds.ts';
import { compensationHandler, definitionOf, flowsOf, isEventSubProcess, isTrue, nodesOf } from './reading.ts';

/** A way for control to pass: a sequence flow, or with no `flow` the jump between two link events. */
export interface Step {
  source: XmlElement;
  target: XmlElement;
  flow?: XmlElement;
}

export interface ControlFlow {
  scope: XmlElement;
  nodes: XmlElement[];
  /** Where an instance begins: the start events, or if there are none, each node that nothing leads to. */
  entries: XmlElement[];
  into(node: XmlElement): Step[];
  outOf(node: XmlElement): Step[];
  boundaries(node: XmlElement): XmlElement[];
  /** What can follow a node, its boundary events and their compensation handlers included. */
  next(node: XmlElement): XmlElement[];
  previous(node: XmlElement): XmlElement[];
}

/** Started by an event or by compensation, and so with no flow into it. */
export const standsApart = (node: XmlElement): boolean =>
  isEventSubProcess(node) || isTrue(node.get('isForCompensation'));

function linkSteps(nodes: XmlElement[]): Step[] {
  const linked = (type: string): XmlElement[] =>
    nodes.filter((node) => typeOf(node) === type && definitionOf(node, 'link'));
  const nameOf = (node: XmlElement): string | undefined => definitionOf(node, 'link')!.get('name') || node.get('name');
  const catchers = new Map(linked('intermediateCatchEvent').map((node) => [nameOf(node), node]));
  return linked('intermediateThrowEvent').flatMap((source) => {
    const target = catchers.get(nameOf(source));
    return target ? [{ source, target }] : [];
  });
}

/** The graph of one process or sub-process. The nodes inside its sub-processes are not part of it. */
export function controlFlow(diagram: Diagram, scope: XmlElement): ControlFlow {
  const nodes = nodesOf(scope);
  const steps: Step[] = [...flowsOf(diagram, scope), ...linkSteps(nodes)];
  const events = nodes.filter(isBoundary);
  const sideSteps = events
    .flatMap((event) => [
      { source: diagram.follow(event, 'attachedToRef'), target: event },
      { source: event, target: compensationHandler(diagram, event) },
    ])
    .filter((step): step is Step => step.source?.parent === scope && step.target?.parent === scope);
  const previous = grouped([...steps, ...sideSteps], ({ source, target }) => [target, source]);
  const starts = nodes.filter(
    (node) => typeOf(node) === 'startEvent' || (isTrue(node.get('instantiate')) && previous(node).length === 0),
  );
  return {
    scope,
    nodes,
    entries:
      starts.length > 0
        ? starts
        : nodes.filter((node) => previous(node).length === 0 && !standsApart(node) && !isBoundary(node)),
    into: grouped(steps, (step) => [step.target, step]),
    outOf: grouped(steps, (step) => [step.source, step]),
    boundaries: grouped(events, (event) => [diagram.follow(event, 'attachedToRef') ?? scope, event]),
    next: grouped([...steps, ...sideSteps], ({ source, target }) => [source, target]),
    previous,
  };
}
