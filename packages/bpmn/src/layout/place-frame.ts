import { isLane, isNode } from '../model/kinds.ts';
import { lanesOf, processOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { appendPool } from './block.ts';
import type { Canvas } from './canvas.ts';
import { across, around, end, grown, HEADER, MARGIN, segments, SPAN, type Axis } from './geometry.ts';
import { makeRoom } from './make-room.ts';

const NEW_LANE = 140;

/** Draws a new pool around its process if that is on the canvas, and otherwise below everything, with its contents. */
export function placePool(canvas: Canvas, pool: XmlElement): void {
  const { diagram, boxes, labels, routes } = canvas;
  const process = diagram.follow(pool, 'processRef');
  const parts = process ? diagram.elements(process) : [];
  if (!parts.some((part) => isNode(part) && boxes.has(part))) appendPool(canvas, process, pool);
  else {
    const lanes = lanesOf(process!).flatMap((lane) => boxes.get(lane) ?? []);
    const contents = parts.flatMap((part) =>
      [boxes.get(part) ?? [], labels.get(part) ?? [], segments(routes.get(part) ?? [])].flat(),
    );
    const inner = lanes.length > 0 ? around(lanes) : grown(around(contents), MARGIN);
    const headers = lanes.length > 0 ? HEADER : 2 * HEADER;
    boxes.set(pool, { ...inner, x: inner.x - headers, width: inner.width + headers });
  }
  if (diagram.follow(canvas.plane, 'bpmnElement') !== pool.parent)
    diagram.set(canvas.plane, 'bpmnElement', pool.parent!.get('id'));
}

function surroundings(
  canvas: Canvas,
  lane: XmlElement,
): { owner: XmlElement; frame: XmlElement | undefined; stacked: Axis } {
  const owner = lane.parent!.parent!;
  const pool = canvas.diagram.poolOf(processOf(lane)!);
  return { owner, frame: isLane(owner) ? owner : pool, stacked: pool && canvas.isVertical(pool) ? 'x' : 'y' };
}

/** The first lane fills its pool. A later one makes the pool longer. */
export function placeLane(canvas: Canvas, lane: XmlElement): void {
  const { owner, frame, stacked } = surroundings(canvas, lane);
  const outer = frame && canvas.boxes.get(frame);
  if (!outer) return;
  const lengthwise = across(stacked);
  const siblings = lanesOf(owner).flatMap((it) => canvas.boxes.get(it) ?? []);
  const box = {
    ...outer,
    [lengthwise]: outer[lengthwise] + HEADER,
    [SPAN[lengthwise]]: outer[SPAN[lengthwise]] - HEADER,
  };
  if (siblings.length > 0) {
    Object.assign(box, { [stacked]: end(outer, stacked), [SPAN[stacked]]: NEW_LANE });
    const inner = canvas.diagram
      .elements(owner)
      .filter((it) => isLane(it) && it !== owner)
      .flatMap((it) => canvas.boxes.get(it) ?? []);
    const kept = inner.map((it) => ({ ...it }));
    makeRoom(canvas, lane, stacked, end(outer, stacked) - 1, NEW_LANE);
    inner.forEach((it, index) => Object.assign(it, kept[index]));
  }
  canvas.boxes.set(lane, box);
}

/** Stretches a lane over the gap that a removed neighbour left. */
export function widenLane(canvas: Canvas, lane: XmlElement): void {
  const { owner, frame, stacked } = surroundings(canvas, lane);
  if (isLane(owner)) widenLane(canvas, owner);
  const [box, outer] = [canvas.boxes.get(lane), frame && canvas.boxes.get(frame)];
  if (!box || !outer) return;
  const others = lanesOf(owner).flatMap((it) => (it !== lane && canvas.boxes.get(it)) || []);
  const from = Math.max(
    outer[stacked],
    ...others.filter((it) => it[stacked] < box[stacked]).map((it) => end(it, stacked)),
  );
  const to = Math.min(
    end(outer, stacked),
    ...others.filter((it) => it[stacked] > box[stacked]).map((it) => it[stacked]),
  );
  Object.assign(box, { [stacked]: from, [SPAN[stacked]]: to - from });
}
