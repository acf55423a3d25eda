import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { client, type Json } from '../support/client.ts';
import { startCollector } from '../support/collector.ts';
import { readDeclarations } from '../support/declarations.ts';
import { askAssistant } from '../support/editor.ts';
import { furnish, startSurroundings } from '../support/furnish.ts';
import { fieldsOf, inputFor } from '../support/inputs.ts';
import { MODE, PASSWORD, useInstallation } from '../support/installation.ts';
import { mcpToken, rpc } from '../support/mcp.ts';
import { inParallel, send } from '../support/probe.ts';
import { workspaceToken } from '../support/runs.ts';
import { sendJson } from '../support/upstreams.ts';

const PROMPT = 'a planted prompt';
const SECRET = 'planted-secret-0123';
const SECRET_FIELD = /password|apiKey|secret|^token$/i;
/** A planted address could make the product call it. */
const ADDRESS_FIELD = /url$|^document$/i;

const { calls } = await readDeclarations();
const surroundings = await startSurroundings();
const collector = await startCollector();
const bpms = useInstallation({
  config: { ...surroundings.config, gateway: { 'keep-alive': '100ms' } },
  env: { ...collector.env, BPMS_LOG_LEVEL: 'debug' },
});
afterAll(() => Promise.all([surroundings.close(), collector.close()]));

async function dataFiles() {
  const entries = await readdir(bpms.env.BPMS_DATA_DIR!, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return (await Promise.all(files.map((file) => readFile(file, 'latin1')))).join();
}

it('keeps keys, tokens, passwords and prompts out of logs, traces, errors and audit records, on every surface', async () => {
  const { operator } = bpms;
  const { provider, upstream } = surroundings;
  const world = await furnish(bpms, operator, surroundings);
  const { authorities } = await operator.tool('account_get');
  const api = await workspaceToken(operator, world.things.app, { authorities });
  const mcp = await mcpToken(operator, authorities);
  const webhookSecret = (await operator.tool('webhook_secret_get')).secret;
  const answers: Json[] = [];

  // A provider that refuses, breaks off or names a tool after the prompt, and an upstream that quotes its credential.
  const refuse = ({ question, headers }) => ({ status: 400, message: `${question} ${headers.authorization}` });
  const breakOff = ({ question, write }) => (write(question), { cut: true });
  const miscall = ({ question, results }) =>
    results.length > 0
      ? 'Done.'
      : {
          calls: [
            [question, {}],
            ['role_list', `{${question}`],
            ['role_list', { [question]: 1 }],
          ],
        };
  for (const script of [refuse, breakOff, miscall]) {
    provider.script = script;
    answers.push(await operator.chat(PROMPT), await askAssistant(operator, PROMPT), await api.run({ prompt: PROMPT }));
    answers.push(await operator.tool('provider_test'));
  }
  provider.script = () => 'Hello.';
  upstream.answer = (res) => sendJson(res, 400, upstream.calls.at(-1).headers);
  answers.push(await operator.request('POST', `/api/v1/tools/${world.things.mount}_book`));

  // Secrets where they do not belong: as another's password, as a token, in a path and in a body that does not parse.
  const stranger = client(bpms.url, SECRET);
  const signIn = { email: operator.email, password: SECRET };
  answers.push(
    await stranger.request('POST', '/api/v1/auth/sessions', signIn),
    await stranger.request('POST', '/api/v1/auth/sessions', { email: SECRET, password: SECRET, tenant: SECRET }),
    await stranger.request('POST', '/api/v1/auth/sessions', undefined, {
      body: `{"password": ${SECRET}}`,
      headers: { 'content-type': 'application/json' },
    }),
    await stranger.request('POST', '/oauth/token', undefined, {
      body: new URLSearchParams({
        grant_type: 'authorization_code',
        client_id: SECRET,
        client_secret: SECRET,
        code: SECRET,
      }),
    }),
    await stranger.request('GET', `/api/v1/downloads?token=${SECRET}`),
    await stranger.request('GET', `/api/v1/account?access_token=${operator.token}`),
    await rpc(`${bpms.url}/mcp`, operator.token, 'tools/list'),
    await api.request('GET', '/api/v1/account'),
  );

  // Then each text field of each declared call in turn, the calls that end things last.
  const plants = calls
    .filter(
      ({ name, accepts, tool }) =>
        accepts !== 'anyone' && name !== 'user_reset_password' && !tool?.surfaces?.includes('assistant'),
    )
    .flatMap((call) =>
      fieldsOf(call, world).flatMap((field) => {
        const name = field.path.at(-1)!;
        const isText = field.thing || typeof field.values[0] === 'string';
        const planted = SECRET_FIELD.test(name) ? SECRET : PROMPT;
        const input = inputFor(call, world, field, field.isList ? [planted] : planted);
        return isText && !ADDRESS_FIELD.test(name) ? { call, input } : [];
      }),
    );
  await inParallel(plants, async ({ call, input }) => {
    const answer = await send(call.accepts.includes('session') ? operator : api, call, input);
    if (answer.status >= 400) answers.push(answer);
    if (call.tool?.sessionOnly === undefined && call.tool?.behavior === 'destructive')
      answers.push(await rpc(`${bpms.url}/mcp`, mcp.token, 'tools/call', { name: call.name, arguments: input }));
  });
  await operator.tool('user_reset_password', { userId: world.things.member, password: SECRET });

  const exported = await Promise.all(
    ['default', '_installation'].map((tenant) =>
      operator.ok('GET', `/api/v1/audit/export?format=csv&tenant=${tenant}`),
    ),
  );
  const audit = exported.join() + (await (await operator.send('GET', '/api/v1/audit/export')).text());
  await bpms.kill('SIGTERM');

  const tokens = [operator.token, api.token, mcp.token, ...Object.values(world.tokens)];
  const keys = [world.marks.secret, 'installation-key', bpms.env.BPMS_AGENT_ENCRYPTION_KEY, webhookSecret];
  const secrets = [SECRET, PASSWORD, ...tokens, ...keys];
  const texts = [PROMPT, world.marks.private, world.marks.overseen, world.marks.tenant];
  const leaks = (place: string, planted: string[]) =>
    planted.filter((text) => place.includes(text)).map((text) => place.substr(place.indexOf(text) - 300, 400));
  expect({
    logs: leaks(bpms.output(), [...secrets, ...texts]),
    telemetry: leaks(JSON.stringify(collector.received), [...secrets, ...texts]),
    audit: leaks(audit, [...secrets, ...texts]),
    // An error may tell its caller which of their own words it refuses.
    errors: leaks(JSON.stringify(answers), secrets),
    files: MODE === 'embedded' ? leaks(await dataFiles(), secrets) : [],
  }).toEqual({ logs: [], telemetry: [], audit: [], errors: [], files: [] });

  // What was searched is the record of those calls, and the secrets were really in use.
  expect(plants.length).toBeGreaterThan(300);
  expect([collector.received['/v1/traces'], audit]).toEqual(
    Array(2).fill(expect.stringContaining('mount_credential_set')),
  );
  expect(JSON.stringify([provider.calls[0].headers, upstream.calls[0].headers]).split(world.marks.secret)).toHaveLength(
    3,
  );
}, 300_000);
