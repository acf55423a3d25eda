import type { ControlFlow, Step } from '../../model/control-flow.ts';
import type { Diagram } from '../../model/diagram.ts';
import { postorder, reachable } from '../../model/graph.ts';
import { isActivity, isBoundary, ofType, typeOf } from '../../model/kinds.ts';
import type { XmlElement } from '../../xml/element.ts';
import { endsScope, outcomes } from './moves.ts';

export interface Game {
  scope: XmlElement;
  /** False if the bound was reached. What was found until then is still true. */
  decided: boolean;
  /** Joins at which tokens can be stuck for good. */
  deadlocks: Set<XmlElement>;
  /** Nodes that can put a second token on a flow. */
  overlaps: Set<XmlElement>;
  /** For each join that never fires, the activities that only it leads to. */
  neverRun: Map<XmlElement, XmlElement[]>;
}

/** The flows that hold a token, in the order in which their targets get to move. */
type Marking = Step[];

const waitsForSome = ofType('inclusiveGateway', 'complexGateway');
/** A move costs one state for each so many tokens, so that the bound holds for memory and time too. */
const TOKENS_PER_STATE = 16;

/** Upstream nodes come first and a loop comes before its exits, so two tokens bound for one flow meet on it. */
function turnOrder({ entries, next, previous }: ControlFlow): XmlElement[] {
  const forward = postorder(entries, next).reverse();
  const position = new Map(forward.map((node, index) => [node, index]));
  const seen = new Set<XmlElement>();
  const order = forward.flatMap((root) =>
    postorder([root], (node) => previous(node).filter((it) => position.has(it)), seen).sort(
      (a, b) => position.get(a)! - position.get(b)!,
    ),
  );
  // These take every token with them, and would hide what the other paths can do.
  return [...order.filter((node) => !endsScope(node)), ...order.filter(endsScope)];
}

/**
 * Explores the markings of one scope, with each sub-process as a single step. No two nodes compete for a token, so it
 * is enough to move one node in each marking, in all the ways it can: parallel paths add states rather than multiply.
 */
export function playTokenGame(diagram: Diagram, graph: ControlFlow, budget: { states: number }): Game {
  const game: Game = {
    scope: graph.scope,
    decided: true,
    deadlocks: new Set(),
    overlaps: new Set(),
    neverRun: new Map(),
  };
  const order = turnOrder(graph);
  const turn = new Map(order.flatMap(graph.into).map((step, index) => [step, index]));
  const fired = new Set<XmlElement>();
  const waitedAt = new Set<XmlElement>();
  const seen = new Set<string>();
  const open: Marking[] = [];
  const upstreams = new Map<Step, Set<XmlElement>>();

  /** Whether a token can get to this flow into a join without passing the join. */
  function canReach(token: Step, arrival: Step): boolean {
    if (!upstreams.has(arrival)) {
      const upstream = reachable([arrival.source], (node) => (node === arrival.target ? [] : graph.previous(node)));
      budget.states -= upstream.size / TOKENS_PER_STATE;
      upstreams.set(arrival, upstream);
    }
    return token.target !== arrival.target && upstreams.get(arrival)!.has(token.target);
  }

  /** The tokens that the target of this one takes if it can move now. */
  function consumed(token: Step, marking: Set<Step>): Step[] | undefined {
    const arrivals = graph.into(token.target);
    if (typeOf(token.target) === 'parallelGateway')
      return arrivals.every((step) => marking.has(step)) ? arrivals : undefined;
    if (!waitsForSome(token.target) || arrivals.length === 1) return [token];
    const [full, empty] = [arrivals.filter((step) => marking.has(step)), arrivals.filter((step) => !marking.has(step))];
    const awaited = (other: Step): boolean =>
      empty.some((step) => canReach(other, step)) && !full.some((step) => canReach(other, step));
    return [...marking].some(awaited) ? undefined : full;
  }

  function fire(node: XmlElement, rest: Marking): void {
    fired.add(node);
    if (endsScope(node)) return;
    const held = new Set(rest);
    for (const produced of outcomes(diagram, graph, node)) {
      budget.states -= 1 + (rest.length + produced.length) / TOKENS_PER_STATE;
      if (budget.states < 0) return void (game.decided = false);
      if (produced.some((step) => held.has(step))) {
        game.overlaps.add(node);
        continue;
      }
      const marking = [...rest, ...produced].sort((a, b) => turn.get(a)! - turn.get(b)!);
      const key = marking.map((step) => turn.get(step)).join();
      if (!seen.has(key)) open.push(marking);
      seen.add(key);
    }
  }

  function move(marking: Marking): void {
    const tokens = new Set(marking);
    for (const [index, token] of marking.entries()) {
      if (marking[index - 1]?.target === token.target) continue;
      const taken = consumed(token, tokens);
      if (taken) {
        for (const step of taken) tokens.delete(step);
        return fire(token.target, [...tokens]);
      }
      waitedAt.add(token.target);
    }
    // Later joins may only be waiting for the first.
    if (marking[0]) game.deadlocks.add(marking[0].target);
  }

  // Start events are alternatives. Nodes that merely have no incoming flow all start together.
  const declared = graph.entries.some((node) => typeOf(node) === 'startEvent' || node.get('instantiate'));
  if (declared) for (const entry of graph.entries) fire(entry, []);
  else {
    const arrivals = graph.entries.map((target) => ({ source: graph.scope, target }));
    arrivals.forEach((step, index) => turn.set(step, index - arrivals.length));
    open.push(arrivals);
  }
  while (open.length > 0 && game.decided) move(open.pop()!);

  // A run is not followed past an overlap, so after one it is unknown what else can fire.
  if (!game.decided || game.overlaps.size > 0) return game;
  const blamed = new Set([
    ...fired,
    ...graph.nodes.filter((node) => isBoundary(node) && graph.previous(node).some((host) => fired.has(host))),
  ]);
  for (const join of order.filter((node) => waitedAt.has(node))) {
    const activities = postorder([join], graph.next, blamed).reverse().filter(isActivity);
    if (activities.length > 0) game.neverRun.set(join, activities);
  }
  return game;
}
