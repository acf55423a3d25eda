import { isActivity, isBoundary, isLane } from '../model/kinds.ts';
import { endsOf, processOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { isFrame, type Canvas } from './canvas.ts';
import { centre, end, MARGIN, middle, overlaps, SPAN, spot, type Axis, type Box } from './geometry.ts';

/**
 * Opens a strip across the whole canvas for `newcomer`. Shapes past the cut shift, and pools, lanes and the
 * sub-processes around the newcomer stretch. Any other sub-process moves as one piece or not at all.
 */
export function makeRoom(canvas: Canvas, newcomer: XmlElement, axis: Axis, cut: number, amount: number): void {
  if (amount <= 0) return;
  const { diagram, boxes } = canvas;
  const by = Math.ceil(amount);
  const enclosing = new Set(canvas.lineage(newcomer).slice(1));
  const stretches = (element: XmlElement): boolean => isFrame(element) || enclosing.has(element);

  /** The outermost shape that this element moves with. */
  function carrier(element: XmlElement): XmlElement | undefined {
    const host = isBoundary(element) ? diagram.follow(element, 'attachedToRef') : undefined;
    const chain = [element, ...(host ? [host] : []), ...canvas.lineage(element).filter(isActivity)];
    return chain.findLast((it) => boxes.has(it) && !stretches(it));
  }

  /** How far a position moves that belongs to this element, or to nothing. */
  function shift(element: XmlElement | undefined, position: number): number {
    const rigid = element && carrier(element);
    return (rigid ? middle(boxes.get(rigid)!, axis) : position) > cut ? by : 0;
  }

  for (const [owner, label] of canvas.labels) label[axis] += shift(owner, middle(label, axis));
  for (const [connection, route] of canvas.routes) {
    const ends = endsOf(diagram, connection);
    const [first, last] = [route[0]![axis], route.at(-1)![axis]];
    for (const [index, point] of route.entries()) {
      // A corner in line with an end follows that end, which keeps the right angle.
      const atStart = index === 0 || (index === 1 && index < route.length - 1 && point[axis] === first);
      const atEnd = index === route.length - 1 || (index === route.length - 2 && point[axis] === last);
      point[axis] += shift(atStart ? ends[0] : atEnd ? ends[1] : connection, point[axis]);
    }
  }
  const shifts = [...boxes].map(([element, box]) => ({
    box,
    near: shift(element, box[axis]),
    far: shift(element, end(box, axis)),
  }));
  for (const { box, near, far } of shifts) {
    box[axis] += near;
    box[SPAN[axis]] += far - near;
  }
}

/** The shapes that an element must lie in, from the innermost out. */
export function containersOf(canvas: Canvas, element: XmlElement): Box[] {
  const { diagram, boxes } = canvas;
  const activity = canvas.lineage(element).slice(1).find(isActivity);
  const lanes = diagram.laneOf(element)?.lineage().filter(isLane) ?? [];
  const process = processOf(element);
  const containers = activity ? [activity] : [...lanes, process, process && diagram.poolOf(process)];
  const drawn = containers.flatMap((container) => (container && boxes.get(container)) ?? []);
  // Some tools save a lane's shape outside its pool, away from its nodes. The pool is the one to trust.
  return drawn.filter((box) => overlaps(drawn.at(-1)!, spot(centre(box))));
}

/** Stretches the containers of an element until the box fits, and returns the box where that leaves it. */
export function makeFit(canvas: Canvas, element: XmlElement, wanted: Box): Box {
  const box = { ...wanted };
  for (const container of containersOf(canvas, element)) {
    for (const axis of ['x', 'y'] as const) {
      const before = Math.ceil(container[axis] + MARGIN / 3 - box[axis]);
      if (before > 0) {
        makeRoom(canvas, element, axis, container[axis] + 1, before + MARGIN / 2);
        box[axis] += before + MARGIN / 2;
      }
      const after = end(box, axis) + MARGIN / 3 - end(container, axis);
      if (after > 0) makeRoom(canvas, element, axis, end(container, axis) - 1, after + MARGIN);
    }
  }
  return box;
}
