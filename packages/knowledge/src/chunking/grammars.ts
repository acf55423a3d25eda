import { distFile } from '@bpms/kernel';
import { readFileSync } from 'node:fs';
import { Language, Parser } from 'web-tree-sitter';

const EXTENSIONS = {
  'c-sharp': ['cs'],
  go: ['go'],
  java: ['java'],
  javascript: ['js', 'mjs', 'cjs', 'jsx'],
  kotlin: ['kt', 'kts'],
  php: ['php'],
  python: ['py', 'pyi'],
  ruby: ['rb'],
  rust: ['rs'],
  tsx: ['tsx'],
  typescript: ['ts', 'mts', 'cts'],
};
const grammarOf = new Map(
  Object.entries(EXTENSIONS).flatMap(([grammar, extensions]) => extensions.map((extension) => [extension, grammar])),
);

const wasm = (name: string): Buffer => readFileSync(distFile(`grammars/${name}.wasm`));
const parsers = new Map<string, Parser>();
let runtime: Promise<void> | undefined;

/** Loads a grammar when its first file comes. */
export async function parserFor(extension: string): Promise<Parser | undefined> {
  const grammar = grammarOf.get(extension);
  if (!grammar) return undefined;
  if (!parsers.has(grammar)) {
    await (runtime ??= Parser.init({ wasmBinary: wasm('web-tree-sitter') }));
    parsers.set(grammar, new Parser().setLanguage(await Language.load(wasm(`tree-sitter-${grammar}`))));
  }
  return parsers.get(grammar);
}
