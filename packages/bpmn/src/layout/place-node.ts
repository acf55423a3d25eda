import type { ControlFlow } from '../model/control-flow.ts';
import { reachable } from '../model/graph.ts';
import { isBoundary } from '../model/kinds.ts';
import { endsOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { putBlock, type Block } from './block.ts';
import { type Canvas } from './canvas.ts';
import {
  across,
  around,
  centre,
  centredOn,
  cheapest,
  end,
  GAP,
  grown,
  MARGIN,
  middle,
  overlaps,
  overlapsOn,
  segments,
  sizeOf,
  SPAN,
  spot,
  type Axis,
  type Box,
  type Point,
} from './geometry.ts';
import { containersOf, makeFit, makeRoom } from './make-room.ts';

/** All that a new shape must not cover. */
function occupied(canvas: Canvas, element: XmlElement): Box[] {
  const routes = [...canvas.routes].filter(([connection]) =>
    endsOf(canvas.diagram, connection).every((it) => it !== element),
  );
  return [
    ...canvas.obstacles(element).map(([, box]) => box),
    ...canvas.labels.values(),
    ...routes.flatMap(([, route]) => segments(route)),
  ];
}

/** Moves a box down until it covers nothing. If its container ends first, the container will have to stretch. */
export function sink(canvas: Canvas, element: XmlElement, wanted: Box): Box {
  const [container] = containersOf(canvas, element);
  const box = { ...wanted };
  const things = occupied(canvas, element).filter((thing) => !container || middle(thing, 'y') < end(container, 'y'));
  for (const thing of things.sort((a, b) => a.y - b.y)) {
    if (overlaps(grown(box, 15), thing)) box.y = Math.ceil(end(thing, 'y')) + (thing.height > 0 ? 40 : MARGIN);
  }
  return box;
}

/**
 * Puts a node on the longest straight piece of the flow that it splits, and shares the old route between the halves.
 * A piece that the flow has to itself comes first. Returns false if no piece is level or upright and in the node's lane.
 */
export function placeOnFlow(
  canvas: Canvas,
  node: XmlElement,
  block: Block,
  before: XmlElement,
  after: XmlElement,
): boolean {
  const route = canvas.routes.get(before) ?? [];
  const [container] = containersOf(canvas, node);
  const pieces = segments(route)
    .map((piece, index) => ({ piece, index }))
    .filter(
      ({ piece }) =>
        Math.min(piece.width, piece.height) < 6 && (!container || overlaps(container, spot(centre(piece)))),
    );
  if (pieces.length === 0) return false;

  const [source, target] = [endsOf(canvas.diagram, before)[0], endsOf(canvas.diagram, after)[1]];
  const siblings = [
    ...(source ? canvas.diagram.outgoing(source) : []),
    ...(target ? canvas.diagram.incoming(target) : []),
  ].flatMap((flow) => (flow === before || flow === after ? [] : segments(canvas.routes.get(flow) ?? [])));
  const own = pieces.filter(({ piece }) => !siblings.some((other) => overlaps(grown(other, 2), spot(centre(piece)))));
  const { piece, index } = cheapest(own.length > 0 ? own : pieces, ({ piece }) => -(piece.width * 3 + piece.height));
  const axis: Axis = piece.width >= piece.height ? 'x' : 'y';
  const cut = middle(piece, axis);
  const box = centredOn(centre(piece), block);
  const inLine = canvas
    .obstacles(node)
    .map(([, other]) => other)
    .filter((other) => overlapsOn(grown(box, 5), other, across(axis)));
  const low = inLine.reduce(
    (most, other) => (middle(other, axis) > cut ? most : Math.max(most, end(other, axis))),
    piece[axis],
  );
  const high = inLine.reduce(
    (least, other) => (middle(other, axis) > cut ? Math.min(least, other[axis]) : least),
    end(piece, axis),
  );

  // The halves must be told apart before anything shifts, because each follows its own ends.
  const [head, tail] = [route.slice(0, index + 1), route.slice(index + 1)];
  const forward = head.at(-1)![axis] < tail[0]![axis];
  const label = canvas.labels.get(before);
  const lead = forward && axis === 'x' && label ? Math.max(GAP, Math.min(label.width, 90) + 20) : GAP;
  const lack = Math.max(0, Math.ceil(lead + box[SPAN[axis]] + GAP - (high - low)));
  canvas.routes.set(before, [...head, centre(piece)]).set(after, [centre(piece), ...tail]);
  makeRoom(canvas, node, axis, cut, lack);
  box[axis] = Math.round((low + lead + high + lack - GAP - box[SPAN[axis]]) / 2);

  const fitted = makeFit(canvas, node, box);
  putBlock(canvas, block, fitted);
  const [near, far] = [fitted[axis], end(fitted, axis)];
  canvas.routes.set(before, [...head, { ...head.at(-1)!, [axis]: forward ? near : far }]);
  canvas.routes.set(after, [{ ...tail[0]!, [axis]: forward ? far : near }, ...tail]);
  return true;
}

/** Puts a node to the right of what leads to it, in the first free row, and shifts what follows it if need be. */
export function placeInSequence(
  canvas: Canvas,
  graph: ControlFlow,
  node: XmlElement,
  block: Block,
  former?: Box,
): void {
  const drawn = (nodes: Iterable<XmlElement>): [XmlElement, Box][] =>
    [...nodes].flatMap((it) => (canvas.boxes.has(it) ? [[it, canvas.boxes.get(it)!] as [XmlElement, Box]] : []));
  const predecessors = drawn(graph.previous(node));
  const successors = drawn(reachable(graph.next(node), (it) => (canvas.boxes.has(it) ? [] : graph.next(it))));
  const [container] = containersOf(canvas, node);
  const siblings = drawn(graph.nodes).map(([, box]) => box);

  let box: Box = { x: 0, y: 0, width: block.width, height: block.height };
  if (predecessors.length > 0) {
    const [previous, anchor] = predecessors[0]!;
    const right = end(around(predecessors.map(([, it]) => it)), 'x');
    const named = graph.into(node).some(({ flow }) => flow?.get('name'));
    const y = isBoundary(previous) ? end(anchor, 'y') + 40 : middle(anchor, 'y') - box.height / 2;
    box = { ...box, x: former && former.x > right ? former.x : right + (named ? 2 * GAP : GAP), y };
    const ahead = successors.map(([, it]) => it).filter((it) => it.x >= right);
    if (ahead.length > 0) makeRoom(canvas, node, 'x', around(ahead).x - 1, end(box, 'x') + GAP - around(ahead).x);
  } else if (successors.length > 0) {
    const [, anchor] = successors[0]!;
    box = { ...box, x: former?.x ?? anchor.x - GAP - box.width, y: middle(anchor, 'y') - box.height / 2 };
  } else if (former) box = { ...box, x: former.x, y: former.y };
  else if (siblings.length > 0) box = { ...box, x: around(siblings).x, y: end(around(siblings), 'y') + GAP };
  else box = { ...box, x: (container?.x ?? 100) + GAP + 10, y: (container?.y ?? 60) + MARGIN };

  const lane = canvas.diagram.laneOf(node);
  const inOtherLane = [...predecessors, ...successors].slice(0, 1).every(([it]) => canvas.diagram.laneOf(it) !== lane);
  if (container && lane && inOtherLane) {
    const peer = drawn(graph.nodes).find(([it]) => !isBoundary(it) && canvas.diagram.laneOf(it) === lane)?.[1];
    box.y = Math.max(container.y + MARGIN / 2, (peer ? middle(peer, 'y') : container.y + 65) - box.height / 2);
  }
  putBlock(canvas, block, makeFit(canvas, node, sink(canvas, node, box)));
}

/** Puts a boundary event on the free place of its host's edge that is nearest the lower right corner. */
export function placeOnHost(canvas: Canvas, event: XmlElement, host: XmlElement): void {
  const box = canvas.boxes.get(host)!;
  const along = (y: number): Point[] =>
    Array.from({ length: Math.floor(Math.min(box.width, 1000) / 11) + 1 }, (_, step) => ({
      x: end(box, 'x') - 22 - step * 11,
      y,
    })).filter(({ x }) => x >= box.x);
  const options = [...along(end(box, 'y')), ...along(box.y), { x: box.x, y: box.y }].map((point) =>
    centredOn(point, sizeOf(event)),
  );
  const things = occupied(canvas, event).filter((thing) => thing !== box && overlaps(grown(thing, 1), grown(box, 30)));
  const covered = (option: Box): number =>
    things.reduce((sum, it) => sum + (overlaps(grown(option, 2), it) ? (it.width && it.height ? 3 : 1) : 0), 0);
  canvas.boxes.set(event, makeFit(canvas, event, cheapest(options, covered)));
}
