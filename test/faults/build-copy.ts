import { rmSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BPMS } from '../support/process.ts';

/** Replaces text in the part of the bundle that came from one source file, under packages/. */
export interface Patch {
  file: string;
  from: RegExp;
  to: string;
}

async function apply(folder: string, { file, from, to }: Patch) {
  let found = 0;
  for (const name of (await readdir(folder)).filter((name) => name.endsWith('.js'))) {
    const parts = (await readFile(join(folder, name), 'utf8')).split(/^(?=\/\/ \S+\.[cm]?[jt]s$)/m);
    const at = parts.findIndex((part) => part.startsWith(`// packages/${file}\n`) && from.test(part));
    if (at < 0) continue;
    found++;
    await writeFile(join(folder, name), parts.with(at, parts[at].replace(from, to)).join(''));
  }
  if (found === 0) throw new Error(`The build of ${file} has nothing like ${from}.`);
}

/** Has every process that the task starts run a copy of the build, so that dist/ stays as it is and may be rebuilt. */
export async function withBuildCopy<T>(patches: readonly Patch[], task: () => Promise<T>): Promise<T> {
  // Inside the checkout, where it finds the native modules.
  const tools = join(dirname(BPMS), '../.tools');
  await mkdir(tools, { recursive: true });
  const folder = await mkdtemp(join(tools, 'build-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', remove);
  try {
    await cp(dirname(BPMS), folder, { recursive: true });
    for (const patch of patches) await apply(folder, patch);
    process.env.BPMS_TEST_BUILD = join(folder, 'bpms.js');
    return await task();
  } finally {
    remove();
  }
}
