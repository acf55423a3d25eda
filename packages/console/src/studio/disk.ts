import { saveFile } from '../ui/save-file.ts';
import type { Revision } from './drawing.ts';

const DECLARED_ENCODING = /^(\uFEFF?<\?xml[^>]*?encoding\s*=\s*["'])[^"']*/;

/** Reads a file as it declares itself, and refuses it where a lenient reading would spoil every accented label. */
export async function textOf(file: File): Promise<string> {
  const { getEncoding } = await import('encoding-sniffer/sniffer');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8' });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${file.name} is not ${encoding} text. Save it as UTF-8 and open it again.`, { cause });
  }
}

/** A browser writes UTF-8, so the file must say so whatever it was opened from. */
export function download({ xml, home }: Revision): void {
  const text = (xml ?? '').replace(DECLARED_ENCODING, '$1UTF-8');
  saveFile(home.path?.split('/').at(-1) ?? 'diagram.bpmn', new Blob([text]));
}
