// Bundles the workspace into dist/: the command, the demo and each `*.worker.ts`, side by side.
// A package that ships other files (pages, grammars) has a build.js, whose default export gets the folder.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = dirname(import.meta.dirname);
const dist = join(root, 'dist');
const stamp = join(dist, 'inputs.sha256');
const entriesOf = (folder, options) =>
  existsSync(folder) ? readdirSync(folder, { ...options, withFileTypes: true }) : [];
const pathOf = ({ parentPath, name }) => join(parentPath, name);
const filesOf = (folder, options) =>
  entriesOf(folder, options)
    .filter((entry) => entry.isFile())
    .map(pathOf)
    .sort();

const packages = ['packages', 'services'].flatMap((folder) =>
  entriesOf(join(root, folder))
    .filter((entry) => entry.isDirectory())
    .map(pathOf),
);
const sources = packages.flatMap((folder) => filesOf(join(folder, 'src'), { recursive: true }));
const entries = sources.filter((file) => /\.(worker|main)\.ts$/.test(file));

const inputs = createHash('sha256');
const manifests = ['package.json', 'pnpm-lock.yaml', 'tsconfig.json'].map((name) => join(root, name));
for (const file of [import.meta.filename, ...manifests, ...packages.flatMap((folder) => filesOf(folder)), ...sources])
  inputs.update(relative(root, file)).update(readFileSync(file));

/** It covers the names of what was built too, so that a deleted file comes back. */
function fingerprint() {
  const built = filesOf(dist, { recursive: true }).filter((file) => file !== stamp);
  return inputs
    .copy()
    .update(built.map((file) => relative(dist, file)).join())
    .digest('hex');
}

// Every npm script builds first, so a build that has nothing to do must be quick.
if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint()) process.exit();

const { build } = await import('esbuild');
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
rmSync(stamp, { force: true });
const stale = new Set(readdirSync(dist).filter((file) => file.endsWith('.js')));
for (const { path, contents, text } of outputFiles) {
  if (stale.delete(basename(path)) && readFileSync(path).equals(contents)) continue;
  writeFileSync(path, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
for (const file of stale) rmSync(join(dist, file));
for (const script of packages.map((folder) => join(folder, 'build.js')).filter(existsSync)) {
  await (await import(pathToFileURL(script))).default(dist);
}
writeFileSync(stamp, fingerprint());
