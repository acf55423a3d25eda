// Bundles the workspace into dist/: the command, the demo and each `*.worker.ts`, side by side.
// A package that ships other files (pages, grammars) has a build.js, whose default export gets the folder.
import { build } from 'esbuild';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = dirname(import.meta.dirname);
const dist = join(root, 'dist');
const packages = readdirSync(join(root, 'packages')).map((name) => join(root, 'packages', name));
const sources = packages
  .map((folder) => join(folder, 'src'))
  .filter(existsSync)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));
const entries = sources.filter((file) => /\.(worker|main)\.ts$/.test(file));

for (const file of existsSync(dist) ? readdirSync(dist) : []) if (/\.js(\.map)?$/.test(file)) rmSync(join(dist, file));
await build({
  entryPoints: entries.map((file) => ({ in: file, out: basename(file).replace(/(\.main)?\.ts$/, '') })),
  outdir: dist,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  external: Object.keys(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).dependencies),
  // Bundled CommonJS libraries still call require for Node's own modules.
  banner: {
    js: "import { createRequire as __require_from } from 'node:module'; const require = __require_from(import.meta.url);",
  },
  logLevel: 'warning',
});
for (const script of packages.map((folder) => join(folder, 'build.js')).filter(existsSync)) {
  await (await import(pathToFileURL(script))).default(dist);
}
