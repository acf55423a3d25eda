import type { ControlFlow, Step } from '../../model/control-flow.ts';
import type { Diagram } from '../../model/diagram.ts';
import { ofType, isGateway, typeOf } from '../../model/kinds.ts';
import { conditionOf, definitionOf, interrupts } from '../../model/reading.ts';
import type { XmlElement } from '../../xml/element.ts';

const takesOne = ofType('exclusiveGateway', 'eventBasedGateway');

/** Every subset, the empty one first. Lazy, because the bound may be reached long before the last. */
function* subsets<T>(items: T[]): Generator<T[]> {
  yield [];
  for (const [index, item] of items.entries()) {
    for (const smaller of subsets(items.slice(0, index))) yield [...smaller, item];
  }
}

/** The sets of flows that can leave a node together. Any condition may be true or false. */
function* departures(diagram: Diagram, graph: ControlFlow, node: XmlElement): Generator<Step[]> {
  const steps = graph.outOf(node);
  if (steps.length <= 1 || typeOf(node) === 'parallelGateway') return yield steps;
  if (takesOne(node)) return yield* steps.map((step) => [step]);

  const defaultFlow = diagram.follow(node, 'default');
  const fallback = steps.filter(({ flow }) => flow && flow === defaultFlow);
  const others = steps.filter((step) => !fallback.includes(step));
  const isOptional = ({ flow }: Step): boolean => isGateway(node) || Boolean(flow && conditionOf(flow));
  const always = others.filter((step) => !isOptional(step));
  for (const chosen of subsets(others.filter(isOptional))) {
    const taken = [...always, ...(chosen.length > 0 ? chosen : fallback)];
    if (taken.length > 0) yield taken;
  }
}

/** What can come of running a node: it finishes or is interrupted, and each other boundary event fires once or not. */
export function* outcomes(diagram: Diagram, graph: ControlFlow, node: XmlElement): Generator<Step[]> {
  const events = graph.boundaries(node).filter((event) => !definitionOf(event, 'compensate'));
  for (const fired of subsets(events.filter((event) => !interrupts(event)))) {
    for (const exit of [node, ...events.filter(interrupts)]) {
      for (const taken of departures(diagram, graph, exit)) yield [...taken, ...fired.flatMap(graph.outOf)];
    }
  }
}

export const endsScope = (node: XmlElement): boolean =>
  typeOf(node) === 'cancelEndEvent' ||
  (typeOf(node) === 'endEvent' && ['terminate', 'error', 'cancel'].some((kind) => definitionOf(node, kind)));
