import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { firstBadSequence } from '../../support/outside-verifier.ts';
import { runBpms } from '../../support/process.ts';
import { until } from '../../support/wait.ts';
import type { Random } from '../random.ts';
import type { World } from '../workload/scene.ts';
import type { History } from './history.ts';

export async function checkAuditChains({ stage: { bpms }, tenants, verdict: { judge } }: World, random: Random) {
  const key = await until(() => bpms.operator.ok('GET', '/api/v1/audit/public-key'));
  let exported = '';
  for (const { id, admin } of tenants) {
    exported = await until(async () => {
      const response = await admin.send('GET', '/api/v1/audit/export');
      return response.ok && response.text();
    });
    const bad = firstBadSequence(exported, key);
    judge('verifies', bad === undefined, { id, bad });
  }

  const lines = exported.split('\n');
  const edited = random.between(
    0,
    lines.findLastIndex((line) => line.startsWith('{"type":"record"')),
  );
  lines[edited] = lines[edited].replace('"tool":"', '"tool":"no_');
  const file = join(bpms.folder, 'edited.ndjson');
  await writeFile(file, lines.join('\n'));
  const { code, output } = await runBpms(['audit', 'verify', file, `--key=${key}`]);
  // A checkpoint keeps two bytes of each hash, so one edit in 65,536 shows only at the record after it.
  const named = Number(output.match(/sequence number: (\d+)/)?.[1]);
  judge('tampering', code === 1 && [edited, edited + 1].includes(named), { edited, output });
}

export async function checkErasures({ stage: { bpms }, ledger, verdict: { judge } }: World, history: History) {
  const places = new Map<string, string | Buffer>([['the log', JSON.stringify(history)]]);
  const folder = bpms.env.BPMS_DATA_DIR;
  for (const file of folder ? await readdir(folder, { recursive: true }) : [])
    places.set(file, await readFile(join(folder, file)).catch(() => ''));

  for (const { tenant, userId, text } of ledger.erasures) {
    const { status } = await until(() => tenant.admin.tool('erasure_get', { userId }));
    const holders = [...places].flatMap(([place, content]) => (content.includes(text) ? place : []));
    judge('erased', status === 'completed' && holders.length === 0, { userId, status, holders });
  }
}
