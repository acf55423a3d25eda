import { isEvent, isGateway, typeOf } from '../model/kinds.ts';
import type { XmlElement } from '../xml/element.ts';

export interface Point {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
export type Box = Point & Size;
export type Axis = keyof Point;

/** The space between two steps. */
export const GAP = 50;
/** The strip of a pool or lane that holds its name. */
export const HEADER = 30;
/** The space between a container's border and what is in it. */
export const MARGIN = 30;

export const SPAN = { x: 'width', y: 'height' } as const;
export const across = (axis: Axis): Axis => (axis === 'x' ? 'y' : 'x');
export const end = (box: Box, axis: Axis): number => box[axis] + box[SPAN[axis]];
export const middle = (box: Box, axis: Axis): number => box[axis] + box[SPAN[axis]] / 2;
export const centre = (box: Box): Point => ({ x: middle(box, 'x'), y: middle(box, 'y') });
export const moved = <T extends Point>(point: T, by: Point): T => ({ ...point, x: point.x + by.x, y: point.y + by.y });
export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
export const centredOn = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});
export const overlapsOn = (a: Box, b: Box, axis: Axis): boolean => a[axis] < end(b, axis) && b[axis] < end(a, axis);
export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
export const contains = (outer: Box, inner: Box): boolean =>
  (['x', 'y'] as const).every((axis) => outer[axis] <= inner[axis] && end(inner, axis) <= end(outer, axis));
export const spot = (point: Point): Box => centredOn(point, { width: 0, height: 0 });

const between = (a: Point, b: Point): Box => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

/** The straight pieces of a route, as flat boxes. */
export const segments = (route: Point[]): Box[] => route.slice(1).map((point, index) => between(route[index]!, point));

/** The smallest box around these, of which there must be one at least. */
export function around(boxes: Box[]): Box {
  return boxes.reduce((a, b) =>
    between(
      { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
      { x: Math.max(end(a, 'x'), end(b, 'x')), y: Math.max(end(a, 'y'), end(b, 'y')) },
    ),
  );
}

export const cheapest = <T>(options: T[], cost: (option: T) => number): T =>
  options.map((option) => ({ option, cost: cost(option) })).reduce((a, b) => (b.cost < a.cost ? b : a)).option;

/** About the room that bpmn-js needs for a text in its default font. */
export function textSize(text: string, maxWidth = 90): Size {
  const width = text.length * 6.2;
  return {
    width: Math.ceil(Math.min(width, maxWidth) / 2) * 2,
    height: 14 * Math.min(8, Math.ceil(width / (maxWidth * 0.9))),
  };
}

export function sizeOf(element: XmlElement): Size {
  if (isEvent(element)) return { width: 36, height: 36 };
  if (isGateway(element) || typeOf(element) === 'dataStoreReference') return { width: 50, height: 50 };
  if (typeOf(element) === 'dataObjectReference') return { width: 36, height: 50 };
  if (typeOf(element) === 'textAnnotation')
    return { width: 140, height: textSize(element.child('text')?.text ?? '', 130).height + 16 };
  return { width: (element.get('name')?.length ?? 0) > 48 ? 140 : 100, height: 80 };
}
