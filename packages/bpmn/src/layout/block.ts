import { controlFlow } from '../model/control-flow.ts';
import type { Diagram } from '../model/diagram.ts';
import { isActivity, isBoundary, isLane, isSubProcess } from '../model/kinds.ts';
import { isEventSubProcess, lanesOf, leafLanes, nodesOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import type { Canvas } from './canvas.ts';
import {
  around,
  centredOn,
  end,
  GAP,
  HEADER,
  MARGIN,
  moved,
  sizeOf,
  textSize,
  type Box,
  type Point,
  type Size,
} from './geometry.ts';
import { assignCells } from './grid.ts';

/** An element laid out with all that is in it, with its top left corner at 0, 0. */
export interface Block extends Size {
  boxes: Map<XmlElement, Box>;
}

const BOUNDARY_PITCH = 44;
const ROW_GAP = 50;
const EMPTY_LANE = 120;

function include(boxes: Map<XmlElement, Box>, block: Block, at: Point): void {
  for (const [element, box] of block.boxes) boxes.set(element, moved(box, at));
}

export function putBlock(canvas: Canvas, block: Block, { x, y }: Point): void {
  include(canvas.boxes, block, { x, y });
  for (const element of block.boxes.keys())
    if (isSubProcess(element) && nodesOf(element).length > 0) canvas.expanded.add(element);
}

/** A node with its contents and its boundary events, which hang over its lower edge from right to left. */
export function nodeBlock(diagram: Diagram, node: XmlElement, knownSize?: Size): Block {
  const boxes = new Map<XmlElement, Box>();
  const events = isActivity(node) ? diagram.boundaries(node).filter(isBoundary) : [];
  const inner = isSubProcess(node) && nodesOf(node).length > 0 ? scopeBlock(diagram, node, []) : undefined;
  const size = inner ?? knownSize ?? sizeOf(node);
  const [width, height] = [Math.max(size.width, events.length * BOUNDARY_PITCH + 12), size.height];
  boxes.set(node, { x: 0, y: 0, width, height });
  if (inner) include(boxes, inner, { x: 0, y: 0 });
  events.forEach((event, index) =>
    boxes.set(event, centredOn({ x: width - 28 - index * BOUNDARY_PITCH, y: height }, sizeOf(event))),
  );
  return { width, height, boxes };
}

/** The nodes of a process or sub-process in rows and columns, with a box for each of the given lanes. */
function scopeBlock(diagram: Diagram, scope: XmlElement, lanes: XmlElement[]): Block {
  const graph = controlFlow(diagram, scope);
  const nodes = graph.nodes.filter((node) => !isBoundary(node) || !graph.previous(node).some(isActivity));
  const bandOf = (node: XmlElement): number => Math.max(0, lanes.indexOf(diagram.laneOf(node)!));
  const blocks = new Map(nodes.map((node) => [node, nodeBlock(diagram, node)]));
  const cells = assignCells(
    graph,
    nodes.filter((node) => !isEventSubProcess(node)),
    bandOf,
  );

  const widths: number[] = [];
  const leads: number[] = [];
  const rows = Array.from({ length: Math.max(1, lanes.length) }, (): { height: number; below: number }[] => []);
  for (const [node, { band, row, column }] of cells) {
    const { width, height } = blocks.get(node)!;
    const known = rows[band]![row] ?? { height: 80, below: 0 };
    const labelWidths = graph.into(node).map(({ flow }) => textSize(flow?.get('name') ?? '').width);
    rows[band]![row] = {
      height: Math.max(known.height, height),
      below: Math.max(known.below, graph.boundaries(node).length > 0 ? 20 : 0),
    };
    widths[column] = Math.max(widths[column] ?? 50, width);
    leads[column] = labelWidths.reduce((most, label) => Math.max(most, label + 20), leads[column] ?? GAP);
  }
  let right = 0;
  const centres = Array.from(widths, (width = 0, column) => (right += (leads[column] ?? 0) + width) - width / 2);

  const boxes = new Map<XmlElement, Box>();
  let bottom = 0;
  const bands = rows.map((band, index) => {
    const top = bottom;
    bottom += isSubProcess(scope) ? MARGIN + 10 : MARGIN;
    const middles = [...band].map(({ height, below } = { height: 0, below: 0 }) => {
      const middle = bottom + height / 2;
      bottom += height + below + ROW_GAP;
      return middle;
    });
    for (const handler of nodes.filter((node) => isEventSubProcess(node) && bandOf(node) === index)) {
      const block = blocks.get(handler)!;
      include(boxes, block, { x: GAP, y: bottom });
      bottom += block.height + ROW_GAP;
      right = Math.max(right, GAP + block.width);
    }
    bottom = Math.max(bottom - 10, top + EMPTY_LANE);
    return { top, middles, height: bottom - top };
  });
  for (const [node, { band, row, column }] of cells) {
    const block = blocks.get(node)!;
    include(boxes, block, centredOn({ x: centres[column]!, y: bands[band]!.middles[row]! }, block));
  }
  const width = right + GAP;
  lanes.forEach((lane, index) => boxes.set(lane, { x: 0, y: bands[index]!.top, width, height: bands[index]!.height }));
  return { width, height: bottom, boxes };
}

/** A process with its lanes, in its pool if it has one. A pool with no process is an empty strip. */
export function poolBlock(
  diagram: Diagram,
  process: XmlElement | undefined,
  pool: XmlElement | undefined,
  minWidth = 0,
): Block {
  const lanes = process ? leafLanes(process) : [];
  const inner = process ? scopeBlock(diagram, process, lanes) : { width: 400, height: 60, boxes: new Map() };
  const depthOf = (lane: XmlElement): number => lane.lineage().filter(isLane).length;
  const indent = HEADER * (1 + Math.max(0, ...lanes.map(depthOf)));
  const [width, height] = [Math.max(minWidth, indent + inner.width), inner.height];
  const contents = new Map<XmlElement, Box>();
  include(contents, inner, { x: indent, y: 0 });

  // Frames come first, because some viewers draw shapes in the order of the file.
  const boxes = new Map(pool ? [[pool, { x: 0, y: 0, width, height }]] : []);
  const frame = (lane: XmlElement): void => {
    const { y, height } = around([lane, ...leafLanes(lane)].flatMap((leaf) => contents.get(leaf) ?? []));
    boxes.set(lane, { x: HEADER * depthOf(lane), y, width: width - HEADER * depthOf(lane), height });
    lanesOf(lane).forEach(frame);
  };
  if (process) lanesOf(process).forEach(frame);
  for (const [element, box] of contents) if (!isLane(element)) boxes.set(element, box);
  return { width, height, boxes };
}

/** Draws a pool below all that is on the canvas, and at least as wide. */
export function appendPool(
  canvas: Canvas,
  process: XmlElement | undefined,
  pool: XmlElement | undefined,
  minWidth = 0,
): void {
  const drawn = canvas.boxes.size > 0 ? around([...canvas.boxes.values()]) : undefined;
  const block = poolBlock(canvas.diagram, process, pool, drawn?.width ?? minWidth);
  putBlock(canvas, block, drawn ? { x: drawn.x, y: end(drawn, 'y') + 60 } : { x: 120, y: 80 });
}
