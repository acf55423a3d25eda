import { callTool } from '../api/http.ts';
import { createStore } from '../api/store.ts';
import type { FilePlace } from '../apps/app.tsx';
import type { Comparison, ElementChanges } from '../apps/file-diff.tsx';

/** Where a diagram is kept. The revisions that descend from one opening of a file share this object. */
interface Home extends Partial<FilePlace> {
  version?: number;
  savedXml?: string;
}

export interface Revision {
  /** Null is a blank canvas. */
  xml: string | null;
  home: Home;
  /** What to highlight. */
  changes?: ElementChanges;
}

const KEPT_REVISIONS = 100;

/** Proposals, edits by hand and opened files form one history, so each of them can be undone. */
export const drawing = createStore<{ revisions: Revision[]; index: number }>({
  revisions: [{ xml: null, home: {} }],
  index: 0,
});

export function current(): Revision {
  const { revisions, index } = drawing.get();
  return revisions[index]!;
}

export const isUnsaved = ({ xml, home }: Revision): boolean => xml !== null && xml !== home.savedXml;

export function revise(revision: Revision): void {
  const { revisions, index } = drawing.get();
  const kept = [...revisions.slice(0, index + 1), revision].slice(-KEPT_REVISIONS);
  drawing.set({ revisions: kept, index: kept.length - 1 });
}

export function markSaved({ home, xml }: Revision, file: FilePlace & { version: number }): void {
  Object.assign(home, file, { savedXml: xml });
  drawing.set({});
}

/** A file may come with no shapes, and is then drawn by the server, which also refuses what is not BPMN. */
export async function drawn(xml: string): Promise<string> {
  if (xml.includes('BPMNShape')) return callTool('bpmn_outline', { xml }).then(() => xml);
  return (await callTool<{ xml: string }>('bpmn_apply', { xml, edits: [{ op: 'layout' }] })).xml;
}

/** With a version, what that version changed is highlighted. */
export async function openFile(place: FilePlace, version?: number): Promise<void> {
  const [file, comparison] = await Promise.all([
    callTool<{ content: string; version: number }>('app_file_read', { ...place, version }),
    version ? callTool<Comparison>('app_file_diff', { ...place, version }) : undefined,
  ]);
  const xml = await drawn(file.content);
  revise({ xml, home: { ...place, version: file.version, savedXml: xml }, changes: comparison?.elements });
}

addEventListener('beforeunload', (event) => isUnsaved(current()) && event.preventDefault());
