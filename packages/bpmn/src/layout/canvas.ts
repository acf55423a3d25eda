import type { Diagram } from '../model/diagram.ts';
import { isLane, isNode, isPool, isSubProcess, NS, ofType, typeOf } from '../model/kinds.ts';
import { isFalse, isTrue, processOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { contains, type Box, type Point } from './geometry.ts';

/** Drawn around other shapes without being in their way. Some tools give a pool's shape to its process. */
export const isFrame = ofType('participant', 'lane', 'group', 'process');

const numberOf = (element: XmlElement, attribute: string): number => Number(element.get(attribute)) || 0;
const pointOf = (element: XmlElement): Point => ({ x: numberOf(element, 'x'), y: numberOf(element, 'y') });

function boundsOf(owner: XmlElement | undefined): Box | undefined {
  const bounds = owner?.child('Bounds', NS.dc);
  return bounds && { ...pointOf(bounds), width: numberOf(bounds, 'width'), height: numberOf(bounds, 'height') };
}

/** The geometry of one plane, by model element. Change the maps, then `save`, which writes only what differs. */
export class Canvas {
  readonly diagram: Diagram;
  readonly plane: XmlElement;
  readonly boxes = new Map<XmlElement, Box>();
  readonly routes = new Map<XmlElement, Point[]>();
  readonly labels = new Map<XmlElement, Box>();
  /** Sub-processes that show their contents. */
  readonly expanded = new Set<XmlElement>();
  /** The shape or edge of each element. */
  readonly drawings = new Map<XmlElement, XmlElement>();
  /** The activity in whose shape a node or a whole process is drawn without being part of it, as a called process is. */
  private readonly holders = new Map<XmlElement, XmlElement>();

  constructor(diagram: Diagram, plane: XmlElement) {
    this.diagram = diagram;
    this.plane = plane;
    for (const drawing of plane.children) {
      const element = diagram.follow(drawing, 'bpmnElement');
      if (!element || this.drawings.has(element)) continue;
      this.drawings.set(element, drawing);
      const box = boundsOf(drawing);
      const label = boundsOf(drawing.child('BPMNLabel'));
      const route = drawing.all('waypoint', NS.di).map(pointOf);
      if (box) this.boxes.set(element, box);
      if (label?.x || label?.y) this.labels.set(element, label);
      if (route.length > 1) this.routes.set(element, route);
      if (isSubProcess(element) && isTrue(drawing.get('isExpanded'))) this.expanded.add(element);
    }
    this.findHolders();
  }

  /** An element and the elements that it is drawn inside, from the innermost out. */
  lineage(element: XmlElement): XmlElement[] {
    const own = element.lineage();
    const holder = own.map((it) => this.holders.get(it)).find(Boolean);
    return holder ? [...own, ...holder.lineage()] : own;
  }

  isVertical(frame: XmlElement): boolean {
    return isFalse(this.drawings.get(frame)?.get('isHorizontal'));
  }

  /** The shapes that a route or another shape must keep clear of, which those around `inside` are not. */
  obstacles(...inside: XmlElement[]): [XmlElement, Box][] {
    const containers = new Set(inside.flatMap((element) => this.lineage(element).slice(1)));
    return [...this.boxes].filter(([element]) => !isFrame(element) && !containers.has(element));
  }

  save(): void {
    for (const [element, box] of this.boxes) this.saveShape(element, box);
    for (const [element, route] of this.routes) {
      const edge = this.drawing(element, 'BPMNEdge');
      const waypoints = edge.all('waypoint', NS.di);
      this.diagram.remove(...waypoints.slice(route.length));
      route.forEach((point, index) =>
        this.write(waypoints[index] ?? this.diagram.create(edge, 'waypoint', {}, NS.di), point),
      );
    }
    for (const [element, label] of this.labels) {
      const drawing = this.drawings.get(element);
      if (drawing)
        this.write(this.diagram.ensure(this.diagram.ensure(drawing, 'BPMNLabel', NS.bpmndi), 'Bounds', NS.dc), label);
    }
  }

  private findHolders(): void {
    const nodes = [...this.boxes].filter(([element]) => isNode(element) && typeOf(element.parent) === 'process');
    const large = nodes.filter(
      ([element, box]) => (isSubProcess(element) || typeOf(element) === 'callActivity') && box.width > 150,
    );
    for (const [holder, outer] of large) {
      for (const [node, box] of nodes) {
        if (box.width < outer.width && contains(outer, box))
          this.holders.set(node.parent === holder.parent ? node : node.parent!, holder);
      }
    }
  }

  private saveShape(element: XmlElement, box: Box): void {
    const isNew = !this.drawings.has(element);
    const shape = this.drawing(element, 'BPMNShape');
    if (isNew && (isPool(element) || isLane(element))) {
      const pool = isLane(element) ? this.diagram.poolOf(processOf(element)!) : undefined;
      this.diagram.set(shape, 'isHorizontal', String(!(pool && this.isVertical(pool))));
    }
    if (isNew && typeOf(element) === 'exclusiveGateway') this.diagram.set(shape, 'isMarkerVisible', 'true');
    if (this.expanded.has(element) && !isTrue(shape.get('isExpanded'))) this.diagram.set(shape, 'isExpanded', 'true');
    this.write(this.diagram.ensure(shape, 'Bounds', NS.dc), box);
  }

  private drawing(element: XmlElement, local: string): XmlElement {
    if (!this.drawings.has(element)) {
      const attributes = {
        id: this.diagram.freeId(`${this.diagram.handle(element)}_di`),
        bpmnElement: element.get('id'),
      };
      this.drawings.set(element, this.diagram.create(this.plane, local, attributes, NS.bpmndi));
    }
    return this.drawings.get(element)!;
  }

  private write(holder: XmlElement, values: Point | Box): void {
    for (const [attribute, value] of Object.entries(values)) {
      if (holder.get(attribute) !== undefined && numberOf(holder, attribute) === value) continue;
      this.diagram.set(holder, attribute, String(Math.round(value * 100) / 100));
    }
  }
}
