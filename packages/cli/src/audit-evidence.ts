import { createPublicKey, type KeyObject } from 'node:crypto';
import { mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { verifyFile } from '@bpms/audit';
import { ConfigurationError } from '@bpms/kernel';
import { withSource } from './audit-source.ts';

interface Options {
  tenant?: string;
  direct?: boolean;
}

/** The file appears only once it is whole. */
export function exportLog(
  file: string | undefined,
  { format, tenant, direct }: Options & { format: string },
): Promise<void> {
  return withSource(direct, async (source) => {
    const content = await source.export(format, tenant);
    if (!file) return pipeline(content, process.stdout, { end: false });
    const partial = `${file}.${process.pid}.partial`;
    try {
      await writeFile(partial, content, { mode: 0o600, flush: true });
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
  });
}

export async function printKey({ direct }: Options): Promise<void> {
  process.stdout.write(await withSource(direct, (source) => source.publicKey()));
}

async function readKey(given: string): Promise<KeyObject> {
  const pem = given.includes('-----BEGIN') ? given : await readFile(given, 'utf8');
  try {
    const key = createPublicKey(pem);
    if (key.asymmetricKeyType !== 'ed25519') throw new Error(`It is of type ${key.asymmetricKeyType}.`);
    return key;
  } catch (cause) {
    throw new ConfigurationError('--key is not an Ed25519 public key in PEM. "bpms audit key" prints it.', { cause });
  }
}

async function report(file: string, key: string, checkpoints?: string): Promise<void> {
  const verdict = await verifyFile(file, await readKey(key), checkpoints);
  if (verdict.valid) {
    const outside = checkpoints ? ` ${verdict.outsideCheckpoints} outside checkpoints agree.` : '';
    console.log(`Valid: ${verdict.records} records of ${verdict.tenant}, complete as of ${verdict.asOf}.${outside}`);
  } else {
    console.log(`Not valid. First bad sequence number: ${verdict.firstBadSequence}. ${verdict.reason}`);
    process.exitCode = 1;
  }
}

/** The log itself is exported and then checked here, so that the verdict does not rest on the server's word. */
export async function verify(
  file: string | undefined,
  { key, checkpoints, tenant, direct }: Options & { key?: string; checkpoints?: string },
): Promise<void> {
  if (file && !key) throw new ConfigurationError('Verifying a file needs --key. "bpms audit key" prints it.');
  if (file && key) return report(file, key, checkpoints);
  const folder = await mkdtemp(join(tmpdir(), 'bpms-audit-'));
  await withSource(direct, async (source) => {
    const copy = join(folder, 'export.ndjson');
    await writeFile(copy, await source.export('ndjson', tenant));
    await report(copy, key ?? (await source.publicKey()), checkpoints);
  }).finally(() => rm(folder, { recursive: true, force: true }));
}
