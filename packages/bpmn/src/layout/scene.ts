import RBush, { type BBox } from 'rbush';
import { endsOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { isFrame, type Canvas } from './canvas.ts';
import { segments, type Box, type Point } from './geometry.ts';

/** Something drawn that others should keep clear of. */
export type Thing = BBox & { owner: XmlElement; box: Box } & (
    | { kind: 'shape' | 'label' }
    /** A straight piece of a route. */
    | { kind: 'piece'; ends: ReturnType<typeof endsOf>; forward: boolean }
  );

const boundsOf = ({ x, y, width, height }: Box): BBox => ({ minX: x, minY: y, maxX: x + width, maxY: y + height });

/** Finds what is drawn in an area without visiting the rest. While it is in use, the canvas changes only through it. */
export class Scene {
  readonly canvas: Canvas;
  private readonly tree = new RBush<Thing>();

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.tree.load([
      ...[...canvas.boxes].flatMap(([owner, box]) => (isFrame(owner) ? [] : this.solid('shape', owner, box))),
      ...[...canvas.labels].map(([owner, box]) => this.solid('label', owner, box)),
      ...[...canvas.routes].flatMap(([owner, route]) => this.pieces(owner, route)),
    ]);
  }

  /** Looks for what touches an area, leaving out the shapes around `inside`. */
  seenFrom(...inside: XmlElement[]): (area: Box) => Thing[] {
    const containers = new Set(inside.flatMap((element) => this.canvas.lineage(element).slice(1)));
    return (area) =>
      this.tree.search(boundsOf(area)).filter(({ kind, owner }) => kind !== 'shape' || !containers.has(owner));
  }

  addShape(owner: XmlElement, box: Box): void {
    this.canvas.boxes.set(owner, box);
    this.tree.insert(this.solid('shape', owner, box));
  }

  addLabel(owner: XmlElement, box: Box): void {
    this.canvas.labels.set(owner, box);
    this.tree.insert(this.solid('label', owner, box));
  }

  addRoute(owner: XmlElement, route: Point[]): void {
    this.canvas.routes.set(owner, route);
    for (const piece of this.pieces(owner, route)) this.tree.insert(piece);
  }

  private solid(kind: 'shape' | 'label', owner: XmlElement, box: Box): Thing {
    const { minX, minY, maxX, maxY } = boundsOf(box);
    return { minX, minY, maxX, maxY, kind, owner, box };
  }

  private pieces(owner: XmlElement, route: Point[]): Thing[] {
    const [ends, forward] = [endsOf(this.canvas.diagram, owner), route[0]!.x < route.at(-1)!.x];
    return segments(route).map((box) => {
      const { minX, minY, maxX, maxY } = boundsOf(box);
      return { minX, minY, maxX, maxY, kind: 'piece', owner, box, ends, forward };
    });
  }
}
