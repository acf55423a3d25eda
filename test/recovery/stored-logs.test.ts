import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { rootSecretIn } from '../stored-logs/cluster-records.ts';
import { client } from '../support/client.ts';
import { embeddedDeployment, type Deployment } from '../support/deployment.ts';
import { ADMIN_EMAIL } from '../support/installation.ts';
import { rpc } from '../support/mcp.ts';
import { firstBadSequence } from '../support/outside-verifier.ts';
import { AGENTS } from '../support/runs.ts';
import { until } from '../support/wait.ts';

const STORED = new URL('../stored-logs/', import.meta.url);
const PACKAGES = new URL('../../packages/', import.meta.url);
const TEN_YEARS = 3653 * 86_400_000;
/** What nothing expires from, whatever the date. */
const TIMELESS =
  /^\/api\/v1\/(users|roles|apps|runs|reports$|agent\/conversations|(filings|tasks)\/.*history)|^\/assistant/;
const names = readdirSync(STORED, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

const storedFile = (name: string, file: string) => readFileSync(new URL(`${name}/${file}`, STORED), 'utf8');
const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Opens a stored log for a test, with no read model and no stored file beside it. */
function useStoredLog(name: string) {
  const read = (file: string) => storedFile(name, file);
  const keys = JSON.parse(read('test-only-keys.json'));
  const { writtenAt, rootSecret, masterKey, config } = keys;
  let folder: string, bpms: Deployment;

  /** The mocks of then are gone, so nothing here starts a turn, and no mount may reach a private address. */
  async function open(elapsedMs: number) {
    folder = mkdtempSync(join(tmpdir(), 'bpms-'));
    mkdirSync(join(folder, 'data'));
    new Database(join(folder, 'data', 'events.db')).exec(`BEGIN; ${read('events.sql')} COMMIT;`).close();
    writeFileSync(join(folder, 'data', 'root.secret'), rootSecret, 'base64');
    for (const mount of Object.values(config.mounts)) mount['allow-private'] = false;
    const checkpoints = join(folder, 'checkpoints');
    const audit = { checkpoints: { folder: checkpoints } };
    writeFileSync(join(folder, 'bpms.yaml'), JSON.stringify({ bpms: { ...config, audit } }));
    const env = {
      BPMS_CONFIG: join(folder, 'bpms.yaml'),
      BPMS_AGENT_ENCRYPTION_KEY: masterKey,
      BPMS_TEST_CLOCK_SHIFT: String(Date.parse(writtenAt) + elapsedMs - Date.now()),
      NODE_OPTIONS: `--import=${new URL('shifted-clock.js', STORED)}`,
    };
    bpms = await embeddedDeployment({ folder, env });
    await bpms.start();
    return { ...bpms, checkpoints };
  }

  afterEach(async () => {
    await bpms.close();
    rmSync(folder, { recursive: true });
    expect(bpms.output()).not.toMatch(/"level":50|Created the tenant/);
  });

  return { ...keys, read, open };
}

describe.each(names)('the log %s', (name) => {
  const stored = useStoredLog(name);
  const { read, auditPublicKey, password, tokens } = stored;
  const answers = linesOf(read('answers.ndjson'));
  let bpms: Deployment;

  /** Fields may have been added since. A 503 says that a read model is still being built. */
  async function expectAnswers(token: string, wanted: typeof answers) {
    const given = [];
    for (const { request } of wanted) {
      let response;
      do response = await client(bpms.url, token).request(...request);
      while (response.status === 503 && response.body.retryAfterSeconds);
      given.push({ request, answer: response.body });
    }
    expect(given).toMatchObject(wanted);
  }

  async function expectWholeAuditLog(token: string) {
    const exported = await (await client(bpms.url, token).send('GET', '/api/v1/audit/export')).text();
    const records = read('events.sql').match(/'audit','audit-default'/g)!;
    expect(firstBadSequence(exported, auditPublicKey)).toBeUndefined();
    expect(exported).toContain(`"sequence":${records.length},`);
    expect(await client(bpms.url, token).tool('audit_verify')).toMatchObject({ valid: true });
  }

  it('gives every answer that it gave then, to the tokens of then', async () => {
    bpms = await stored.open(0);
    await expectAnswers(tokens.session, answers);
    await expectWholeAuditLog(tokens.session);
    expect((await client(bpms.url, tokens.api).ok('GET', AGENTS)).items).toHaveLength(
      read('events.sql').split('"RunStarted"').length - 1,
    );
    expect(
      (await rpc(`${bpms.url}/mcp`, tokens.mcp, 'tools/call', { name: 'role_list' })).body.result.isError,
    ).toBeFalsy();
  }, 180_000);

  it('takes the same password ten years later, has kept what lasts, and goes on', async () => {
    bpms = await stored.open(TEN_YEARS);
    expect((await client(bpms.url, tokens.session).request('GET', '/api/v1/account')).status).toBe(401);
    const { token } = await client(bpms.url).ok('POST', '/api/v1/auth/sessions', { email: ADMIN_EMAIL, password });
    const lasting = JSON.parse(JSON.stringify(answers.filter(({ request: [, path] }) => TIMELESS.test(path))));
    // An erasure's final sweep has come due since, and runs in the background.
    for (const { request, answer } of lasting.filter(({ answer }) => answer.status === 'erased')) {
      answer.status = 'completed';
      await until(async () => (await client(bpms.url, token).ok(...request)).status === 'completed');
    }
    await expectAnswers(token, lasting);
    await expectWholeAuditLog(token);
    const { number } = await client(bpms.url, token).tool('filing_create', { subject: 'Ten years on' });
    expect(JSON.stringify(answers)).not.toContain(number);
  }, 180_000);
});

describe.each(names.filter((name) => name.endsWith('-rare')))('what %s left unfinished', (name) => {
  const { open, read, tokens } = useStoredLog(name);

  it('is taken up where it stopped', async () => {
    const { url, checkpoints } = await open(0);
    const { ok, send, tool } = client(url, tokens.session);

    const [{ id: holdId, userId }] = (await tool('hold_list')).items;
    await until(() =>
      tool('hold_release', { holdId }).then(
        () => true,
        ({ status }) => status === 404,
      ),
    );
    await until(async () => (await tool('erasure_get', { userId })).status === 'erased');

    const [{ conversationId }] = (await until(() => ok('GET', '/assistant/conversations'))).items;
    await ok('DELETE', `/assistant/conversations/${conversationId}`);
    expect((await ok('GET', '/assistant/conversations')).items).toEqual([]);

    // An export has a checkpoint signed. The folder is new, and gets none of those that were relayed then.
    await (await send('GET', '/api/v1/audit/export')).text();
    const relayed = await until(() => linesOf(readFileSync(join(checkpoints, 'default.ndjson'), 'utf8')));
    expect(relayed.filter(({ hash }) => read('events.sql').includes(hash))).toEqual([]);
  }, 180_000);
});

it.each(names.filter((name) => name.endsWith('-rare')))('gives a cluster the secret of %s', async (name) => {
  const { masterKey, rootSecret } = JSON.parse(storedFile(name, 'test-only-keys.json'));
  expect(await rootSecretIn(linesOf(storedFile(name, 'cluster-records.ndjson')), masterKey)).toBe(rootSecret);
});

it('holds each type of event that the source names, and none that it has dropped', () => {
  const namesIn = (texts: string[], pattern: RegExp) =>
    [
      ...new Set(texts.flatMap((text) => text.match(pattern) ?? []).flatMap((found) => found.match(/[A-Z]\w+/g))),
    ].sort();
  const sources = readdirSync(PACKAGES).flatMap((name) =>
    readdirSync(new URL(`${name}/src/`, PACKAGES), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts') && !/\.test\.|^testing\b/.test(file))
      .map((file) => readFileSync(new URL(`${name}/src/${file}`, PACKAGES), 'utf8')),
  );
  const logs = names.flatMap((name) => readdirSync(new URL(name, STORED)).map((file) => storedFile(name, file)));

  // Only events have a type in Pascal case. A new one belongs in a history, and in a log that this build writes.
  expect(namesIn(logs, /"(event|data)":\{"type":"[A-Z]\w+"/g)).toEqual(
    namesIn(sources, /\btype:(\s*\|?\s*'[A-Z][a-z]\w+')+/g),
  );
});
