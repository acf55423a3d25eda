import { isActivity, isBoundary, isGateway, isPool, isSequenceFlow, ofType, typeOf } from '../model/kinds.ts';
import { endsOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import type { Canvas } from './canvas.ts';
import { around, end, grown, middle, overlaps, segments, SPAN, type Axis, type Box, type Point } from './geometry.ts';
import { candidates, directLine, ports, STUB, type Port, type SideCosts } from './route-candidates.ts';

const COST = { shape: 2000, outside: 300, shared: 250, label: 150, crossing: 60, bend: 40, length: 0.1 };
const MAX_LINES = 12;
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
function clashes(
  canvas: Canvas,
  connection: XmlElement,
  [source, target]: [End, End],
  shapes: [XmlElement, Box][],
  region: Box,
): (piece: Box) => number {
  const { diagram } = canvas;
  const host = diagram.follow(source.element, 'attachedToRef');
  const clearance = (element: XmlElement): number =>
    element === source.element || element === target.element ? -1 : element === host ? 0 : 8;
  const solids = shapes.map(([element, box]) => grown(box, clearance(element)));
  const labels = [...canvas.labels]
    .filter(([owner, box]) => owner !== connection && overlaps(box, region))
    .map(([, box]) => box);
  const others = [...canvas.routes].flatMap(([other, route]) => {
    if (route.every(({ x }) => x < region.x) || route.every(({ x }) => x > end(region, 'x'))) return [];
    // Flows that fan out of one node, or into one, may share their way. A loop may not.
    const [from, to] = endsOf(diagram, other);
    const sameWay =
      route[0]!.x < route.at(-1)!.x && source.box.x < target.box.x && typeOf(other) === typeOf(connection);
    return sameWay && (from === source.element || to === target.element)
      ? []
      : segments(route).map((piece) => grown(piece, 5));
  });
  const scope = connection.parent!;
  const container = isSequenceFlow(connection) ? canvas.boxes.get(diagram.poolOf(scope) ?? scope) : undefined;

  return (piece) => {
    const along = SPAN[piece.width > piece.height ? 'x' : 'y'];
    const hit = (boxes: Box[]): Box[] => boxes.filter((box) => overlaps(box, piece));
    const outside = container && (piece.y <= container.y || end(piece, 'y') >= end(container, 'y'));
    const crossings = hit(others).reduce((sum, other) => sum + (other[along] > 12 ? COST.shared : COST.crossing), 0);
    return hit(solids).length * COST.shape + hit(labels).length * COST.label + crossings + (outside ? COST.outside : 0);
  };
}

function cheapestRoute(canvas: Canvas, connection: XmlElement, source: End, target: End): Point[] {
  const nodes = [source, target].filter(({ element }) => !isPool(element));
  const whole = around([source.box, target.box]);
  const { x, width } = nodes.length > 0 ? around(nodes.map(({ box }) => box)) : whole;
  const span = { ...whole, x, width };
  const region = grown(span, 300);
  const shapes = canvas.obstacles(source.element, target.element).filter(([, box]) => overlaps(box, region));
  const boxes = shapes.map(([, box]) => box);
  const lines = {
    x: detourLines(
      boxes.filter((box) => overlaps(box, span)),
      span,
      'x',
    ),
    y: detourLines(
      boxes.filter((box) => overlaps(box, { ...region, x, width })),
      span,
      'y',
    ),
  };
  const portsOf = (one: End, other: End): Port[] =>
    isMessageFlow(connection)
      ? messagePorts(one, other.box, lines.x)
      : ports(one.box, sideCosts(one.element, one === source, end(target.box, 'x') <= end(source.box, 'x')));
  const pairs = portsOf(source, target)
    .flatMap((from) => portsOf(target, source).map((to) => ({ from, to, sides: from.cost + to.cost })))
    .sort((a, b) => a.sides - b.sides);

  const clashCost = clashes(canvas, connection, [source, target], shapes, region);
  const plainCost = (route: Point[]): number =>
    segments(route).reduce((sum, { width, height }) => sum + (width + height) * COST.length + COST.bend, 0);
  let best = { route: directLine(source.box, target.box), cost: Infinity };
  for (const { from, to, sides } of pairs) {
    if (sides + plainCost([from.at, to.at]) >= best.cost) continue;
    for (const route of candidates(from, to, lines)) {
      const plain = sides + plainCost(route);
      if (plain >= best.cost || route.length < 2) continue;
      const cost = segments(route).reduce((sum, piece) => sum + clashCost(piece), plain);
      if (cost < best.cost) best = { route, cost };
    }
  }
  return best.route;
}

/** Does nothing if one of the connection's ends is not on the canvas. */
export function drawConnection(canvas: Canvas, connection: XmlElement): void {
  const [source, target] = endsOf(canvas.diagram, connection).map((element) => {
    const box = element && canvas.boxes.get(element);
    return box && { element, box };
  });
  if (!source || !target) return;
  const rightAngled =
    isSequenceFlow(connection) ||
    isMessageFlow(connection) ||
    (isBoundary(source.element) && isActivity(target.element));
  canvas.routes.set(
    connection,
    rightAngled ? cheapestRoute(canvas, connection, source, target) : directLine(source.box, target.box),
  );
}
