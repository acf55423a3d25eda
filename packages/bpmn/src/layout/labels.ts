import { isActivity, isBoundary, isGateway, typeOf } from '../model/kinds.ts';
import type { XmlElement } from '../xml/element.ts';
import { isFrame, type Canvas } from './canvas.ts';
import {
  around,
  centre,
  centredOn,
  cheapest,
  end,
  grown,
  overlaps,
  segments,
  textSize,
  type Box,
  type Size,
} from './geometry.ts';

/** The places around a box, with the usual ones first. */
function beside(box: Box, size: Size): Record<'below' | 'above' | 'right' | 'left', Box> & { corners: Box[] } {
  const centred = centredOn(centre(box), size);
  const [left, right, above, below] = [
    box.x - size.width - 5,
    end(box, 'x') + 5,
    box.y - size.height - 5,
    end(box, 'y') + 5,
  ];
  const inset = Math.min(12, box.width / 2);
  return {
    below: { ...centred, y: below },
    above: { ...centred, y: above },
    right: { ...centred, x: right },
    left: { ...centred, x: left },
    corners: [below, above].flatMap((y) => [right - inset, left + inset].map((x) => ({ ...centred, x, y }))),
  };
}

function places(canvas: Canvas, element: XmlElement, size: Size): Box[] {
  const box = canvas.boxes.get(element);
  if (box) {
    const { below, above, right, left, corners } = beside(box, size);
    if (isBoundary(element)) return [...corners.slice(0, 2), below, ...corners.slice(2)];
    return [...(isGateway(element) ? [above, below] : [below, above]), ...corners, right, left];
  }
  const pieces = segments(canvas.routes.get(element) ?? []);
  const fits = (piece: Box): number => Number(piece.width >= Math.min(size.width, 40));
  return pieces
    .sort((a, b) => fits(b) - fits(a))
    .flatMap((piece) => {
      const flat = piece.width > piece.height;
      const { below, above, right, left } = beside(piece, size);
      return flat ? [above, below] : [right, left];
    });
}

/** Puts the name of an event, gateway, data object or connection where it covers the least. */
export function placeLabel(canvas: Canvas, element: XmlElement): void {
  const name = element.get('name');
  if (!name || isActivity(element) || isFrame(element) || typeOf(element) === 'textAnnotation') return;
  canvas.labels.delete(element);
  const options = places(canvas, element, textSize(name));
  if (options.length === 0) return;
  const region = around(options);
  const things = [
    ...canvas.obstacles(element).map(([, box]) => box),
    ...canvas.labels.values(),
    ...[...canvas.routes.values()].flatMap(segments).map((piece) => grown(piece, 1)),
  ].filter((box) => overlaps(box, region));
  canvas.labels.set(
    element,
    cheapest(options, (option) => things.filter((box) => overlaps(box, option)).length),
  );
}
