import { isActivity, isBoundary, isGateway, isPool, isSequenceFlow, ofType } from '../model/kinds.ts';
import { endsOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { around, end, grown, middle, overlaps, segments, SPAN, type Axis, type Box, type Point } from './geometry.ts';
import { candidates, directLine, ports, STUB, type Port, type SideCosts } from './route-candidates.ts';
import type { Scene, Thing } from './scene.ts';

const COST = { shape: 2000, outside: 300, shared: 250, label: 150, crossing: 60, bend: 40, length: 0.1 };
const MAX_LINES = 12;
const CLEARANCE = 8;
/** How far beyond its ends a route looks for a way round. */
const REACH = 300;
const NO_LINES = { x: [], y: [] };
const isMessageFlow = ofType('messageFlow');

interface End {
  element: XmlElement;
  box: Box;
}

function sideCosts(element: XmlElement, leaving: boolean, backward: boolean): SideCosts {
  if (isBoundary(element)) return { bottom: 0, top: 0, right: 400, left: 400 };
  if (backward) return { bottom: 0, top: 5, left: 40, right: 100 };
  const upright = isGateway(element) ? 0 : 70;
  return { right: leaving ? 0 : 200, left: leaving ? 200 : 0, bottom: upright, top: upright + 5 };
}

/** A message flow meets a pool wherever it comes down, and an activity off centre if the centre is taken. */
function messagePorts({ element, box }: End, other: Box, detours: number[]): Port[] {
  const home = middle(isPool(element) ? other : box, 'x');
  const nearby = isActivity(element) || isPool(element) ? [home - STUB, home + STUB] : [];
  return [home, ...nearby, ...(isPool(element) ? detours : [])].flatMap((x) => {
    const cost = Math.abs(x - home) / 10;
    const sides = x === home && !isPool(element) ? { left: 120, right: 120 } : {};
    return ports(box, { bottom: cost, top: cost, ...sides }, { x, y: middle(box, 'y') });
  });
}

/** The lines just clear of the shapes, nearest to the middle of the span first. */
function detourLines(shapes: Box[], span: Box, axis: Axis): number[] {
  const lines = new Set(shapes.flatMap((box) => [box[axis] - STUB, end(box, axis) + STUB, end(box, axis) + STUB + 12]));
  const distance = (line: number): number => Math.abs(line - middle(span, axis));
  return [...lines].sort((a, b) => distance(a) - distance(b)).slice(0, MAX_LINES);
}

/** Prices a straight piece of the connection by what it would run into. */
function clashes(scene: Scene, connection: XmlElement, source: End, target: End): (piece: Box) => number {
  const { diagram, boxes } = scene.canvas;
  const near = scene.seenFrom(source.element, target.element);
  const host = diagram.follow(source.element, 'attachedToRef');
  const scope = connection.parent!;
  const container = isSequenceFlow(connection) ? boxes.get(diagram.poolOf(scope) ?? scope) : undefined;
  const clearance = (element: XmlElement): number =>
    element === source.element || element === target.element ? -1 : element === host ? 0 : CLEARANCE;

  function price(thing: Thing, piece: Box): number {
    const { owner, box } = thing;
    if (thing.kind === 'piece') {
      // Flows that fan out of one node, or into one, may share their way. A loop may not.
      const isSibling = thing.ends[0] === source.element || thing.ends[1] === target.element;
      if (isSibling && thing.forward && source.box.x < target.box.x && owner.local === connection.local) return 0;
      if (!overlaps(grown(box, 5), piece)) return 0;
      return box[SPAN[piece.width > piece.height ? 'x' : 'y']] > 2 ? COST.shared : COST.crossing;
    }
    if (thing.kind === 'label') return owner !== connection && overlaps(box, piece) ? COST.label : 0;
    return overlaps(grown(box, clearance(owner)), piece) ? COST.shape : 0;
  }

  return (piece) => {
    const outside = container && (piece.y <= container.y || end(piece, 'y') >= end(container, 'y'));
    return near(grown(piece, CLEARANCE)).reduce((sum, it) => sum + price(it, piece), outside ? COST.outside : 0);
  };
}

function detours(scene: Scene, source: End, target: End): Record<Axis, number[]> {
  const nodes = [source, target].filter(({ element }) => !isPool(element));
  const whole = around([source.box, target.box]);
  const { x, width } = nodes.length > 0 ? around(nodes.map(({ box }) => box)) : whole;
  const span = { ...whole, x, width };
  const column = { ...grown(span, REACH), x, width };
  const shapes = scene
    .seenFrom(
      source.element,
      target.element,
    )(column)
    .filter(({ kind, box }) => kind === 'shape' && overlaps(box, column))
    .map(({ box }) => box);
  return {
    x: detourLines(
      shapes.filter((box) => overlaps(box, span)),
      span,
      'x',
    ),
    y: detourLines(shapes, span, 'y'),
  };
}

const plainCost = (route: Point[]): number =>
  segments(route).reduce((sum, { width, height }) => sum + (width + height) * COST.length + COST.bend, 0);

function cheapestRoute(scene: Scene, connection: XmlElement, source: End, target: End): Point[] {
  let known: Record<Axis, number[]> | undefined;
  const lines = (): Record<Axis, number[]> => (known ??= detours(scene, source, target));
  const portsOf = (one: End, other: End): Port[] =>
    isMessageFlow(connection)
      ? messagePorts(one, other.box, lines().x)
      : ports(one.box, sideCosts(one.element, one === source, end(target.box, 'x') <= end(source.box, 'x')));
  const pairs = portsOf(source, target)
    .flatMap((from) => portsOf(target, source).map((to) => ({ from, to, sides: from.cost + to.cost })))
    .sort((a, b) => a.sides - b.sides);
  const clashCost = clashes(scene, connection, source, target);
  let best = { route: directLine(source.box, target.box), cost: Infinity };

  function consider(routes: Point[][], sides: number): void {
    for (const route of routes.filter(({ length }) => length > 1)) {
      let cost = sides + plainCost(route);
      for (const piece of segments(route)) if (cost < best.cost) cost += clashCost(piece);
      if (cost < best.cost) best = { route, cost };
    }
  }

  // Most connections have a free direct way. A detour is longer, so it is tried only where that way costs extra.
  const direct = pairs.flatMap(({ from, to, sides }) => {
    if (sides + plainCost([from.at, to.at]) >= best.cost) return [];
    const routes = candidates(from, to, NO_LINES);
    consider(routes, sides);
    return [
      {
        from,
        to,
        sides,
        least: sides + (routes.length > 0 ? Math.min(...routes.map(plainCost)) : plainCost([from.at, to.at])),
      },
    ];
  });
  for (const { from, to, sides, least } of direct)
    if (least < best.cost) consider(candidates(from, to, lines()), sides);
  return best.route;
}

/** Does nothing if one of the connection's ends is not on the canvas. */
export function drawConnection(scene: Scene, connection: XmlElement): void {
  const { canvas } = scene;
  const [source, target] = endsOf(canvas.diagram, connection).map((element) => {
    const box = element && canvas.boxes.get(element);
    return box && { element, box };
  });
  if (!source || !target) return;
  const rightAngled =
    isSequenceFlow(connection) ||
    isMessageFlow(connection) ||
    (isBoundary(source.element) && isActivity(target.element));
  scene.addRoute(
    connection,
    rightAngled ? cheapestRoute(scene, connection, source, target) : directLine(source.box, target.box),
  );
}
