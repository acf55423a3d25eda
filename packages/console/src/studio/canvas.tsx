import 'bpmn-js/dist/assets/diagram-js.css';
import 'bpmn-js/dist/assets/bpmn-js.css';
import 'bpmn-js/dist/assets/bpmn-font/css/bpmn.css';
import Modeler from 'bpmn-js/lib/Modeler';
import { useEffect, useEffectEvent, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import type { ElementChanges } from '../apps/file-diff.tsx';
import { Failure } from '../ui/states.tsx';
import type { Finding } from './findings.tsx';

export interface CanvasControls {
  fit(): void;
  select(id: string): void;
}

interface CanvasProps {
  ref: Ref<CanvasControls>;
  xml: string;
  changes?: ElementChanges;
  findings?: Finding[];
  onEdit(xml: string): void;
}

type Box = { x: number; y: number; width: number; height: number };

/** The services of bpmn-js that are used here. */
interface Services {
  canvas: {
    viewbox(box?: Box): { inner: Box; outer: Box };
    resized(): void;
    addMarker(id: string, marker: string): void;
    removeMarker(id: string, marker: string): void;
    scrollToElement(element: object): void;
  };
  elementRegistry: { get(id: string): object | undefined };
  overlays: { add(id: string, type: string, overlay: object): void; remove(filter: { type: string }): void };
  selection: { select(element: object): void };
}

const MARGIN = 24;

/** The whole diagram, clear of the palette and never enlarged. */
function fit(modeler: Modeler<Services>, container: HTMLElement): void {
  const canvas = modeler.get('canvas');
  canvas.resized();
  const { inner, outer } = canvas.viewbox();
  const palette = container.querySelector<HTMLElement>('.djs-palette');
  const left = palette?.offsetWidth ? palette.offsetLeft + palette.offsetWidth : 0;
  const scale = Math.min(
    1,
    (outer.width - left - 2 * MARGIN) / inner.width,
    (outer.height - 2 * MARGIN) / inner.height,
  );
  canvas.viewbox({
    x: inner.x + inner.width / 2 - (outer.width + left) / 2 / scale,
    y: inner.y + inner.height / 2 - outer.height / 2 / scale,
    width: outer.width / scale,
    height: outer.height / scale,
  });
}

/** Returns what takes the marks away again. */
function mark(modeler: Modeler<Services>, changes: ElementChanges | undefined, findings: Finding[]): () => void {
  const [canvas, overlays] = [modeler.get('canvas'), modeler.get('overlays')];
  const isDrawn = (id: string): boolean => modeler.get('elementRegistry').get(id) !== undefined;
  const marks = (['added', 'changed'] as const).flatMap(
    (kind) => changes?.[kind].map((id) => [id, `mark-${kind}`] as const) ?? [],
  );
  for (const [id, marker] of marks) if (isDrawn(id)) canvas.addMarker(id, marker);
  for (const [id, own] of Map.groupBy(findings, ({ element }) => element)) {
    const html = Object.assign(document.createElement('div'), {
      className: own.some(({ severity }) => severity === 'error') ? 'finding-mark error' : 'finding-mark',
      title: own.map(({ message }) => message).join('\n'),
      textContent: '!',
    });
    if (isDrawn(id)) overlays.add(id, 'finding', { position: { top: -12, left: -12 }, html });
  }
  return () => {
    for (const [id, marker] of marks) if (isDrawn(id)) canvas.removeMarker(id, marker);
    overlays.remove({ type: 'finding' });
  };
}

export default function Canvas({ ref, xml, changes, findings, onEdit }: CanvasProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [modeler, setModeler] = useState<Modeler<Services>>();
  const [shown, setShown] = useState<{ xml: string; error?: Error }>();
  const imports = useRef(Promise.resolve());
  const inModeler = useRef('');

  const edited = useEffectEvent((text: string) => {
    inModeler.current = text;
    setShown({ xml: text });
    onEdit(text);
  });
  useEffect(() => {
    const created = new Modeler<Services>({ container: container.current! });
    created.on('commandStack.changed', ({ trigger }: { trigger: string }) => {
      if (trigger !== 'clear') void created.saveXML({ format: true }).then(({ xml: text }) => text && edited(text));
    });
    setModeler(created);
    return () => created.destroy();
  }, []);

  useEffect(() => {
    if (!modeler) return;
    // One import at a time, since a second would draw into the first.
    imports.current = imports.current.then(async () => {
      if (inModeler.current === xml || !container.current) return;
      inModeler.current = xml;
      const error = await modeler.importXML(xml).then(
        () => void (container.current && fit(modeler, container.current)),
        (cause: Error) => cause,
      );
      setShown({ xml, error });
    });
  }, [modeler, xml]);

  useEffect(
    () => (modeler && shown?.xml === xml ? mark(modeler, changes, findings ?? []) : undefined),
    [modeler, shown, xml, changes, findings],
  );

  useImperativeHandle(ref, () => ({
    fit: () => modeler && fit(modeler, container.current!),
    select(id) {
      const element = modeler?.get('elementRegistry').get(id);
      if (!element) return;
      modeler?.get('canvas').scrollToElement(element);
      modeler?.get('selection').select(element);
    },
  }));

  return (
    <>
      <div ref={container} className="canvas" role="group" aria-label="Diagram" aria-busy={shown?.xml !== xml} />
      {shown?.error && <Failure error={shown.error} />}
    </>
  );
}
