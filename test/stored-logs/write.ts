// Keeps a log that this build wrote, as a folder beside this file: node --import tsx test/stored-logs/write.ts NAME
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dataFiles } from '@bpms/embedded';
import Database from 'better-sqlite3';
import { readDeclarations } from '../support/declarations.ts';
import { startSurroundings } from '../support/furnish.ts';
import { AUDIENCE, startIdentityProvider } from '../support/identity-provider.ts';
import { inputFor } from '../support/inputs.ts';
import { PASSWORD, startInstallation } from '../support/installation.ts';
import { requestOf } from '../support/probe.ts';
import { makeHistory } from './history.ts';

/** Their answers come from the build, the configuration or an index, or change with each read. */
const NOT_FROM_THE_LOG =
  /^(audit_|bpmn_|authority_list|projection_list|parked_|provider_(list|test)|mount_get|knowledge_(?!source_list|setup))|\/(audit|knowledge|capabilities|stream|events)/;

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

const folder = new URL(`${process.argv[2] ?? ''}/`, import.meta.url);
await mkdir(folder);
const [surroundings, idp] = [await startSurroundings(), await startIdentityProvider()];
const issuers = [{ issuer: idp.issuer, audience: AUDIENCE, 'allow-private': true }];
const bpms = await startInstallation({ mode: 'embedded', config: { ...surroundings.config, oidc: { issuers } } });
try {
  const { world, agentId } = await makeHistory(bpms, surroundings, idp);
  await bpms.kill('SIGTERM');
  const files = dataFiles(bpms.env.BPMS_DATA_DIR!);
  await writeFile(new URL('events.sql', folder), dump(files.log));
  const writtenAt = new Date().toISOString();

  await bpms.start();
  const { operator } = bpms;
  const reads = (await readDeclarations()).calls
    .filter(({ name, reads, accepts }) => reads && accepts.includes('session') && !NOT_FROM_THE_LOG.test(name))
    .map((call) => requestOf(call, inputFor(call, world)));
  reads.push(['GET', `/api/v1/runs/${agentId}`]);
  const answers = [];
  for (const request of reads)
    answers.push(JSON.stringify({ request, answer: await operator.ok(...request) }, lasting));
  await writeFile(new URL('answers.ndjson', folder), `${answers.join('\n')}\n`);

  const keys = {
    note: 'These keys, tokens and the password were made for this test, and open nothing else.',
    writtenAt,
    rootSecret: await readFile(files.rootSecret, 'base64'),
    masterKey: bpms.env.BPMS_AGENT_ENCRYPTION_KEY,
    auditPublicKey: await operator.ok('GET', '/api/v1/audit/public-key'),
    password: PASSWORD,
    tokens: { session: operator.token, ...world.tokens },
    config: { agent: surroundings.config.agent, mounts: surroundings.config.mounts },
  };
  await writeFile(new URL('test-only-keys.json', folder), `${JSON.stringify(keys, null, 2)}\n`);
} finally {
  await Promise.all([bpms.close(), surroundings.close(), idp.close()]);
}
