// Keeps a log that this build wrote, as a folder beside this file: node --import tsx test/stored-logs/write.ts NAME
// A name that ends in -rare gets the rare history, and the records that only a cluster has.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFiles } from '@bpms/embedded';
import Database from 'better-sqlite3';
import { startSurroundings } from '../support/furnish.ts';
import { AUDIENCE, startIdentityProvider } from '../support/identity-provider.ts';
import { PASSWORD, startInstallation } from '../support/installation.ts';
import { writeClusterRecords } from './cluster-records.ts';
import { makeHistory } from './history.ts';
import { makeRareHistory } from './rare-history.ts';

function dump(file: string) {
  const db = new Database(file, { readonly: true });
  const column = (sql: string) => db.prepare(sql).pluck().all();
  const row = ['position', 'category', 'stream', 'revision', 'envelope']
    .map((name) => `quote(${name})`)
    .join(` || ',' || `);
  const statements = [
    ...column('SELECT sql FROM sqlite_schema'),
    `PRAGMA user_version = ${db.pragma('user_version', { simple: true })}`,
    ...column(`SELECT 'INSERT INTO events VALUES(' || ${row} || ')' FROM events ORDER BY position`),
  ];
  db.close();
  return statements.map((statement) => `${statement};\n`).join('');
}

/** Links are signed anew at each read, and the role Administrator gains the authorities of later versions. */
function lasting(this: object, key: string, value: unknown) {
  const isAdministrators = key === 'authorities' && (value as string[]).includes('roles.manage');
  return isAdministrators || /^(url|urlExpiresAt|\w*Url\w*)$/.test(key) ? undefined : value;
}

const name = process.argv[2] ?? '';
const isRare = name.endsWith('-rare');
const folder = new URL(`${name}/`, import.meta.url);
const writeLines = (file: string, values: unknown[]) =>
  writeFile(new URL(file, folder), values.map((value) => `${JSON.stringify(value, lasting)}\n`).join(''));

await mkdir(folder);
const [surroundings, idp] = [await startSurroundings(), await startIdentityProvider()];
const issuers = [{ issuer: idp.issuer, audience: AUDIENCE, 'allow-private': true }];
const audit = { checkpoints: { folder: join(surroundings.repositories, 'checkpoints') } };
const config = { ...surroundings.config, ...(isRare ? { audit } : { oidc: { issuers } }) };
const bpms = await startInstallation({ mode: 'embedded', config });
try {
  const { tokens, reads } = await (isRare ? makeRareHistory : makeHistory)(bpms, surroundings, idp);
  await bpms.kill('SIGTERM');
  const files = dataFiles(bpms.env.BPMS_DATA_DIR!);
  await writeFile(new URL('events.sql', folder), dump(files.log));
  const writtenAt = new Date().toISOString();

  await bpms.start();
  const { operator } = bpms;
  const answers = [];
  for (const request of await reads()) answers.push({ request, answer: await operator.ok(...request) });
  await writeLines('answers.ndjson', answers);

  const keys = {
    note: 'These keys, tokens and the password were made for this test, and open nothing else.',
    writtenAt,
    rootSecret: await readFile(files.rootSecret, 'base64'),
    masterKey: bpms.env.BPMS_AGENT_ENCRYPTION_KEY,
    auditPublicKey: await operator.ok('GET', '/api/v1/audit/public-key'),
    password: PASSWORD,
    tokens: { session: operator.token, ...tokens },
    config: { agent: surroundings.config.agent, mounts: surroundings.config.mounts },
  };
  await writeFile(new URL('test-only-keys.json', folder), `${JSON.stringify(keys, null, 2)}\n`);
  if (isRare) await writeLines('cluster-records.ndjson', await writeClusterRecords(keys.masterKey, keys.rootSecret));
} finally {
  await Promise.all([bpms.close(), surroundings.close(), idp.close()]);
}
