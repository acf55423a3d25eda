import { isActivity, isBoundary, isGateway, typeOf } from '../model/kinds.ts';
import type { XmlElement } from '../xml/element.ts';
import { isFrame, type Canvas } from './canvas.ts';
import {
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
import { Scene } from './scene.ts';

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

const hasLabel = (element: XmlElement): boolean =>
  !!element.get('name') && !isActivity(element) && !isFrame(element) && typeOf(element) !== 'textAnnotation';

/** Puts the names of events, gateways, data objects and connections where they cover the least. */
export function placeLabels(canvas: Canvas, elements: XmlElement[]): void {
  const named = new Set(elements.filter(hasLabel));
  if (named.size === 0) return;
  for (const element of named) canvas.labels.delete(element);
  const scene = new Scene(canvas);
  for (const element of named) {
    const options = places(canvas, element, textSize(element.get('name')!));
    const near = scene.seenFrom(element);
    const covered = (option: Box): number =>
      near(grown(option, 1)).filter(({ kind, box }) => overlaps(kind === 'piece' ? grown(box, 1) : box, option)).length;
    if (options.length > 0) scene.addLabel(element, cheapest(options, covered));
  }
}
