import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Json } from '../support/client.ts';
import { readDeclarations } from '../support/declarations.ts';
import { furnish, startSurroundings, type Furnished } from '../support/furnish.ts';
import { fieldsOf, inputFor, naming } from '../support/inputs.ts';
import { useInstallation } from '../support/installation.ts';
import { CACHE } from './cache.ts';

const run = promisify(execFile);
const HOUR = 3_600_000;
const EXAMPLES = process.env.BPMS_LIVE_EXAMPLES ?? '25';
const CHECKS = 'not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance';
const environment = join(CACHE, 'schemathesis');
const program = join(environment, 'bin', 'schemathesis');

/** Feeds that never end, calls that would shut the tester out, and one that would make the server call any URL. */
const LEFT_OUT = [
  'audit_tail',
  'notification_stream',
  'session_end',
  'controls_set',
  'tenant_controls_set',
  'callTool',
];

const { calls } = await readDeclarations();
const surroundings = await startSurroundings();
const bpms = useInstallation({ config: surroundings.config });
afterAll(() => surroundings.close());

let world: Furnished;
beforeAll(async () => {
  if (!existsSync(program)) {
    await run('python3', ['-m', 'venv', environment]);
    await run(join(environment, 'bin', 'pip'), ['install', '--quiet', 'schemathesis==4.32.5']);
  }
  world = await furnish(bpms, bpms.operator, surroundings);
}, HOUR);

/** Gives each operation examples that name real things, so that answers other than 404 are checked too. */
function addExamples(operation: Json, method: string, path: string) {
  const call = calls.find((call) => call.method === method && call.path === path);
  if (!call || call.tool?.behavior === 'destructive') return;
  const input = inputFor(call, world);
  for (const parameter of operation.parameters) {
    const field = fieldsOf(call, world).find(({ path }) => path[0] === parameter.name);
    if (parameter.required && field) parameter.example = field.thing ? naming(field, world.things) : field.values[0];
    delete input[parameter.name];
  }
  const body = operation.requestBody?.content['application/json'];
  if (body) body.example = input;
}

/** No generated address may reach the server. One that is optional is struck out, and any other drops its operation. */
function withoutAddresses(operation: Json) {
  const { properties = {}, required = [] } = operation.requestBody?.content['application/json']?.schema ?? {};
  const addresses = Object.keys(properties).filter((name) => /url$|^document$/i.test(name));
  for (const name of addresses) delete properties[name];
  return !addresses.some((name) => required.includes(name));
}

it.each([
  ['/api/public/v1', () => world.tokens.api],
  ['/api/v1', () => bpms.operator.token],
])(
  'gives schemathesis no 5xx and no answer outside the document of %s',
  async (prefix, token) => {
    const document = await bpms.operator.ok('GET', `${prefix}/openapi.json`);
    for (const [path, item] of Object.entries<Json>(document.paths)) {
      for (const [method, operation] of Object.entries<Json>(item)) {
        if (LEFT_OUT.includes(operation.operationId) || !withoutAddresses(operation)) delete item[method];
        else addExamples(operation, method, path);
        // The tester learns ids from answers, and would disable or erase its own account.
        const account = operation.parameters.find(({ name, required }) => name === 'userId' && required);
        if (account && method !== 'get') account.schema.enum = [world.things.member];
      }
    }
    const file = join(bpms.folder, 'openapi.json');
    await writeFile(file, JSON.stringify(document));
    const options = ['--url', bpms.url, '--header', `Authorization: Bearer ${token()}`, '--checks', CHECKS];
    options.push('--phases', 'examples,coverage,fuzzing', '--max-examples', EXAMPLES, '--seed', '12');
    options.push('--max-redirects', '0', '--suppress-health-check', 'all', '--continue-on-failure', '--no-color');
    const { code = 0, stdout } = await run(program, ['run', file, ...options], {
      cwd: bpms.folder,
      env: { PATH: process.env.PATH },
      maxBuffer: 2 ** 26,
    }).catch((error) => error);
    console.log(stdout);
    expect([code, bpms.output().match(/^{"level":50.*/gm)]).toEqual([0, null]);
  },
  HOUR,
);
