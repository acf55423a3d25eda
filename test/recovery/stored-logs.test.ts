import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { client } from '../support/client.ts';
import { embeddedDeployment, type Deployment } from '../support/deployment.ts';
import { ADMIN_EMAIL } from '../support/installation.ts';
import { rpc } from '../support/mcp.ts';
import { firstBadSequence } from '../support/outside-verifier.ts';
import { AGENTS } from '../support/runs.ts';
import { until } from '../support/wait.ts';

const STORED = new URL('../stored-logs/', import.meta.url);
const TEN_YEARS = 3653 * 86_400_000;
/** What nothing expires from, whatever the date. */
const TIMELESS =
  /^\/api\/v1\/(users|roles|apps|runs|reports$|agent\/conversations|(filings|tasks)\/.*history)|^\/assistant/;
const names = readdirSync(STORED, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

describe.each(names)('the log that %s wrote, with no read model and no stored file beside it', (name) => {
  const read = (file: string) => readFileSync(new URL(`${name}/${file}`, STORED), 'utf8');
  const { writtenAt, rootSecret, masterKey, auditPublicKey, password, tokens, config } = JSON.parse(
    read('test-only-keys.json'),
  );
  const answers = read('answers.ndjson')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  let folder: string, bpms: Deployment;

  /** The mocks of then are gone, so nothing here starts a turn, and no mount may reach a private address. */
  async function open(elapsedMs: number) {
    folder = mkdtempSync(join(tmpdir(), 'bpms-'));
    mkdirSync(join(folder, 'data'));
    new Database(join(folder, 'data', 'events.db')).exec(`BEGIN; ${read('events.sql')} COMMIT;`).close();
    writeFileSync(join(folder, 'data', 'root.secret'), rootSecret, 'base64');
    for (const mount of Object.values(config.mounts)) mount['allow-private'] = false;
    writeFileSync(join(folder, 'bpms.yaml'), JSON.stringify({ bpms: config }));
    const env = {
      BPMS_CONFIG: join(folder, 'bpms.yaml'),
      BPMS_AGENT_ENCRYPTION_KEY: masterKey,
      BPMS_TEST_CLOCK_SHIFT: String(Date.parse(writtenAt) + elapsedMs - Date.now()),
      NODE_OPTIONS: `--import=${new URL('shifted-clock.js', STORED)}`,
    };
    bpms = await embeddedDeployment({ folder, env });
    await bpms.start();
  }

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
    const stored = read('events.sql').match(/'audit','audit-default'/g)!;
    expect(firstBadSequence(exported, auditPublicKey)).toBeUndefined();
    expect(exported).toContain(`"sequence":${stored.length},`);
    expect(await client(bpms.url, token).tool('audit_verify')).toMatchObject({ valid: true });
  }

  afterEach(async () => {
    await bpms.close();
    rmSync(folder, { recursive: true });
    expect(bpms.output()).not.toMatch(/"level":50|Created the tenant/);
  });

  it('gives every answer that it gave then, to the tokens of then', async () => {
    await open(0);
    await expectAnswers(tokens.session, answers);
    await expectWholeAuditLog(tokens.session);
    expect((await client(bpms.url, tokens.api).ok('GET', AGENTS)).items).toHaveLength(2);
    expect(
      (await rpc(`${bpms.url}/mcp`, tokens.mcp, 'tools/call', { name: 'role_list' })).body.result.isError,
    ).toBeFalsy();
  }, 180_000);

  it('takes the same password ten years later, has kept what lasts, and goes on', async () => {
    await open(TEN_YEARS);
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
