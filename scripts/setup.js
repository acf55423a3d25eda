// Installs the workspace with nothing but Node and npm, and does nothing when it is already current.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = dirname(import.meta.dirname);
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
const STAMP = 'node_modules/.bpms-setup';
const abi = process.versions.modules;
const stamp = `${abi} ${createHash('sha256').update(read('pnpm-lock.yaml')).digest('hex')}`;

if (read(STAMP) !== stamp) {
  const { packageManager } = JSON.parse(read('package.json'));
  const tools = `.tools/${packageManager}`;
  const nodeDir = dirname(dirname(process.execPath));
  // When SQLite has to be compiled, this Node's own headers save a download, and no others would fit.
  const headers = existsSync(join(nodeDir, 'include/node/node.h')) ? { npm_config_nodedir: nodeDir } : {};
  // `npm run -s` would otherwise silence pnpm too, its progress and its errors alike.
  const env = { ...process.env, ...headers, npm_config_loglevel: undefined };
  const run = (command) => execSync(command, { cwd: root, stdio: ['ignore', 2, 2], env });
  console.error('Installing the dependencies. It takes a few minutes if SQLite has to be compiled.');

  const pnpm = `${tools}/node_modules/pnpm/bin/pnpm.cjs`;
  if (!read(pnpm)) run(`npm install --prefix ${tools} --global=false --no-audit --no-fund ${packageManager}`);
  // The SQLite binary is tied to one Node major, and a tree that npm laid out is not pnpm's.
  if (!read(STAMP).startsWith(`${abi} `)) rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  run(`"${process.execPath}" ${pnpm} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`);
  writeFileSync(join(root, STAMP), stamp);
}
