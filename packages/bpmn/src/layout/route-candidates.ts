import { across, centre, end, type Axis, type Box, type Point } from './geometry.ts';

/** Where a route meets a shape, the way it faces there, and how unwelcome that place is. */
export interface Port {
  at: Point;
  axis: Axis;
  sign: number;
  cost: number;
}

/** How far a route keeps from a shape before it turns. */
export const STUB = 20;

const SIDES = { right: ['x', 1], bottom: ['y', 1], left: ['x', -1], top: ['y', -1] } as const;
export type SideCosts = Partial<Record<keyof typeof SIDES, number>>;

/** A port on each side that has a cost, in line with `aim`. */
export function ports(box: Box, costs: SideCosts, aim = centre(box)): Port[] {
  return Object.entries(costs).map(([side, cost]) => {
    const [axis, sign] = SIDES[side as keyof SideCosts];
    return { at: { ...aim, [axis]: sign > 0 ? end(box, axis) : box[axis] }, axis, sign, cost };
  });
}

/** Drops the points that are no corner. Returns nothing if the route doubles back on itself. */
function simplified(points: Point[]): Point[] | undefined {
  const route = [points[0]!];
  for (const point of points.slice(1)) {
    const [before, last] = [route.at(-2), route.at(-1)!];
    if (last.x === point.x && last.y === point.y) continue;
    if (before && (before.x === last.x) === (last.x === point.x)) {
      if ((last.x - before.x) * (point.x - last.x) + (last.y - before.y) * (point.y - last.y) < 0) return undefined;
      route.pop();
    }
    route.push(point);
  }
  return route;
}

/** The right-angled routes between two ports that cross over on one of the given lines. */
export function candidates(from: Port, to: Port, lines: Record<Axis, number[]>): Point[][] {
  const stub = ({ at, axis, sign }: Port): Point => ({ ...at, [axis]: at[axis] + sign * STUB });
  const [a, b] = [stub(from), stub(to)];
  const facing = from.axis === to.axis && from.sign * (to.at[to.axis] - from.at[to.axis]) > 0 && from.sign !== to.sign;
  const straight = facing && Math.abs(a[across(to.axis)] - b[across(to.axis)]) < 3 ? [[from.at, to.at]] : [];
  const bent = (['x', 'y'] as const).flatMap((axis) =>
    [(a[axis] + b[axis]) / 2, a[axis], b[axis], ...lines[axis]].map((line) =>
      simplified([from.at, a, { ...a, [axis]: line }, { ...b, [axis]: line }, b, to.at]),
    ),
  );
  return [...straight, ...bent.filter((route) => route !== undefined)];
}

/** From border to border, along the line between the centres. */
export function directLine(source: Box, target: Box): Point[] {
  const exit = (box: Box, toward: Point): Point => {
    const { x, y } = centre(box);
    const share = Math.min(
      1,
      box.width / 2 / Math.abs(toward.x - x) || 1,
      box.height / 2 / Math.abs(toward.y - y) || 1,
    );
    return { x: Math.round(x + (toward.x - x) * share), y: Math.round(y + (toward.y - y) * share) };
  };
  return [exit(source, centre(target)), exit(target, centre(source))];
}
