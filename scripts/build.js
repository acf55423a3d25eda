// Bundles the workspace into dist/: the command, the demo and each `*.worker.ts`, side by side.
// A package that ships other files (pages, grammars) has a build.js, whose default export gets the folder.
import { build } from 'esbuild';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

const { outputFiles } = await build({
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
  write: false,
});

// A server may be running from dist/ and loads its parts on demand, so a file that has not changed is left alone.
mkdirSync(dist, { recursive: true });
const stale = new Set(readdirSync(dist).filter((file) => file.endsWith('.js')));
for (const { path, contents, text } of outputFiles) {
  if (stale.delete(basename(path)) && readFileSync(path).equals(contents)) continue;
  writeFileSync(path, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
for (const file of stale) rmSync(join(dist, file));
for (const script of packages.map((folder) => join(folder, 'build.js')).filter(existsSync)) {
  await (await import(pathToFileURL(script))).default(dist);
}
