import type { ControlFlow } from '../model/control-flow.ts';
import { postorder } from '../model/graph.ts';
import { isBoundary } from '../model/kinds.ts';
import type { XmlElement } from '../xml/element.ts';

export interface Cell {
  /** The index of its lane. */
  band: number;
  row: number;
  column: number;
}

/**
 * Puts each node in a column after all that lead to it, loops aside. The longest path runs straight, and each branch
 * takes the nearest row that is free from its split to its join. Boundary events count as part of their host.
 */
export function assignCells(
  graph: ControlFlow,
  nodes: XmlElement[],
  bandOf: (node: XmlElement) => number,
): Map<XmlElement, Cell> {
  const placeable = new Set(nodes);
  const direct = (node: XmlElement): XmlElement[] => graph.next(node).filter((it) => placeable.has(it));
  const exceptional = (node: XmlElement): XmlElement[] => graph.next(node).filter(isBoundary).flatMap(direct);
  const roots = [...graph.entries, ...nodes.filter((node) => graph.previous(node).length === 0), ...nodes].filter(
    (it) => placeable.has(it),
  );

  const finished = postorder(roots, (node) => [...direct(node), ...exceptional(node)]);
  const position = new Map(finished.map((node, index) => [node, index]));
  const forward = (node: XmlElement, of = direct): XmlElement[] =>
    of(node).filter((it) => position.get(it)! < position.get(node)!);
  const onward = (node: XmlElement): XmlElement[] => [...forward(node), ...forward(node, exceptional)];

  const columns = new Map(nodes.map((node) => [node, 0]));
  for (const node of finished.toReversed()) {
    for (const next of onward(node)) columns.set(next, Math.max(columns.get(next)!, columns.get(node)! + 1));
  }
  const remaining = new Map<XmlElement, number>();
  for (const node of finished)
    remaining.set(
      node,
      forward(node).reduce((most, next) => Math.max(most, remaining.get(next)! + 1), 0),
    );

  const cells = new Map<XmlElement, Cell>();
  const taken = new Map<string, [from: number, to: number][]>();
  const bestNext = (node: XmlElement): XmlElement | undefined =>
    forward(node).toSorted(
      (a, b) => Number(cells.has(a)) - Number(cells.has(b)) || remaining.get(b)! - remaining.get(a)!,
    )[0];

  /** Places the run of nodes that starts here and stays in one lane, and returns it. */
  function placeRun(first: XmlElement, parent: Cell | undefined, below: boolean): XmlElement[] {
    const band = bandOf(first);
    const run = [first];
    let next = bestNext(first);
    for (; next && !cells.has(next) && bandOf(next) === band; next = bestNext(next)) run.push(next);
    const from = parent ? parent.column + 1 : columns.get(first)!;
    const to = next ? columns.get(next)! - 1 : columns.get(run.at(-1)!)!;
    let row = parent?.band === band ? parent.row + Number(below) : 0;
    while (taken.get(`${band} ${row}`)?.some(([start, end]) => start <= to && from <= end)) row++;
    taken.set(`${band} ${row}`, [...(taken.get(`${band} ${row}`) ?? []), [from, to]]);
    for (const node of run) cells.set(node, { band, row, column: columns.get(node)! });
    return run;
  }

  // Later splits go first and get the nearer rows, so that branches nest instead of crossing.
  const pending: { node: XmlElement; parent?: Cell; below?: boolean }[] = roots.toReversed().map((node) => ({ node }));
  while (pending.length > 0) {
    const { node, parent, below = false } = pending.pop()!;
    if (cells.has(node)) continue;
    for (const member of placeRun(node, parent, below)) {
      const parent = cells.get(member);
      for (const node of forward(member, exceptional)) pending.push({ node, parent, below: true });
      for (const node of forward(member).reverse()) pending.push({ node, parent });
    }
  }
  return cells;
}
