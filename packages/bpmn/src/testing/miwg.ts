import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../../../../../shared/data/miwg/', import.meta.url));

/** The files of the BPMN MIWG test suite, each decoded as it declares. */
export function miwgFiles() {
  if (!existsSync(folder)) throw new Error(`Put files of the BPMN MIWG test suite in ${folder}.`);
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.bpmn'))
    .sort()
    .map((name) => {
      const bytes = readFileSync(folder + name);
      const encoding = /encoding="(.+?)"/.exec(bytes.toString('latin1', 0, 100))?.[1];
      return { name, xml: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes) };
    });
}

/** The sequence flows that an outline lists. */
export const flowsIn = (outline) =>
  [...outline.matchAll(/^ +flow (\S+) (\S+) -> (\S+)/gm)].map(([, id, source, target]) => ({ id, source, target }));
