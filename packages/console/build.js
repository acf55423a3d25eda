import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const root = import.meta.dirname;

function hashOfInputs() {
  const sources = readdirSync(join(root, 'src'), { recursive: true }).filter((file) => file.includes('.'));
  const inputs = ['build.js', 'index.html', '../../pnpm-lock.yaml', ...sources.sort().map((file) => join('src', file))];
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

async function compress(file) {
  const bytes = await readFile(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

/** Builds the console into dist/console, unless what is there was built from the same inputs. */
export default async function buildConsole(dist) {
  const outDir = join(dist, 'console');
  const stamp = join(outDir, 'inputs.sha256');
  const inputs = hashOfInputs();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;

  // Vite would otherwise follow the caller's NODE_ENV and bundle React's development build.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  await build({
    root,
    configFile: false,
    envDir: false,
    logLevel: 'warn',
    html: { cspNonce: '__NONCE__' },
    build: {
      outDir,
      emptyOutDir: true,
      // The Content-Security-Policy admits no data: URL.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      reportCompressedSize: false,
      // The libraries' 'use client' lines mean something only to a server that renders React.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
      license: { fileName: 'licenses.md' },
    },
  });
  const assets = readdirSync(join(outDir, 'assets')).filter((file) => /\.(js|css)$/.test(file));
  await Promise.all(assets.map((file) => compress(join(outDir, 'assets', file))));
  await writeFile(stamp, inputs);
}
