import { endsOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import { isFrame, type Canvas } from './canvas.ts';
import { centre, centredOn, contains, GAP, grown, MARGIN, moved, overlaps, sizeOf, type Box } from './geometry.ts';
import { containersOf, makeFit } from './make-room.ts';
import { sink } from './place-node.ts';
import { Scene } from './scene.ts';

/** The shape of the first drawn element that the artifact is connected to. */
function anchorOf({ diagram, boxes }: Canvas, artifact: XmlElement): Box | undefined {
  return diagram
    .references(artifact)
    .flatMap(({ holder, inText }) => endsOf(diagram, inText ? holder.parent! : holder))
    .map((it) => it && boxes.get(it))
    .find(Boolean);
}

/** Puts each note or data object on the nearest free place around what it belongs to, without leaving its lane. */
export function drawArtifacts(canvas: Canvas, artifacts: Iterable<XmlElement>): void {
  const frames = [...canvas.boxes].flatMap(([frame, box]) => (isFrame(frame) ? [box] : []));
  let scene: Scene | undefined;
  for (const artifact of artifacts) {
    const size = sizeOf(artifact);
    const [container] = containersOf(canvas, artifact);
    const corner = { x: (container?.x ?? 0) + 3 * GAP, y: (container?.y ?? 0) + GAP, width: 0, height: 0 };
    const origin = anchorOf(canvas, artifact) ?? corner;
    const bounds = [container, ...frames.filter((frame) => overlaps(frame, origin))];
    const options = [60, -60, 140, -140, 220].flatMap((dx) =>
      [-1, 1].map((side) =>
        centredOn(moved(centre(origin), { x: dx, y: side * ((origin.height + size.height) / 2 + MARGIN) }), size),
      ),
    );
    scene ??= new Scene(canvas);
    const near = scene.seenFrom(artifact);
    const free = options.find(
      (option) =>
        bounds.every((frame) => !frame || contains(frame, option)) &&
        !near(grown(option, 5)).some(({ box }) => overlaps(grown(option, 5), box)),
    );
    if (free) scene.addShape(artifact, free);
    else {
      // Making it fit may move anything.
      canvas.boxes.set(artifact, makeFit(canvas, artifact, sink(canvas, artifact, options[1]!)));
      scene = undefined;
    }
  }
}
