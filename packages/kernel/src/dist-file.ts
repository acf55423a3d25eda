import { fileURLToPath } from 'node:url';

// Tests import this file as source, and still run the built workers.
const dist = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/' : './', import.meta.url);

/** The path of a built file, such as `log.worker.js` for `log.worker.ts`. */
export function distFile(name: string): string {
  return fileURLToPath(new URL(name, dist));
}
