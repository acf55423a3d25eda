import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { workbookOf } from '@bpms/tabular/testing';
import { readDeclarations } from '../support/declarations.ts';
import { useInstallation } from '../support/installation.ts';
import { mcpToken } from '../support/mcp.ts';
import { endOf, upload } from '../support/operations.ts';
import { inParallel } from '../support/probe.ts';
import { workspaceToken } from '../support/runs.ts';

const MB = 2 ** 20;
const HEAP_MB = 192;
const PROCESS_MB = 640;
const JSON_TYPE = { 'content-type': 'application/json' };
const SPACES = Buffer.alloc(MB, ' ');

const { calls } = await readDeclarations();
const bpms = useInstallation({
  mode: 'embedded',
  env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` },
  config: { limits: { 'upload-bytes': 8 * MB, 'import-rows': 50_000, 'import-unpacked-bytes': 64 * MB } },
});

/** Every path that reads a body: the declared ones that take JSON, and those of other protocols. */
let targets: { method: string; path: string; headers: object }[];
beforeAll(async () => {
  const bearer = ({ token }) => ({ authorization: `Bearer ${token}`, ...JSON_TYPE });
  const [api, mcp] = [await workspaceToken(bpms.operator, ''), await mcpToken(bpms.operator, [])];
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  targets = [
    ...calls
      .filter(({ takesJson }) => takesJson)
      .map(({ method, path, accepts }) => ({
        method: method.toUpperCase(),
        path: path.replace(/\{\w+\}/g, '00000000-0000-4000-8000-000000000000'),
        headers: bearer(accepts.includes('api-token') ? api : bpms.operator),
      })),
    { method: 'POST', path: '/mcp', headers: { ...bearer(mcp), accept: 'application/json, text/event-stream' } },
    { method: 'POST', path: '/oauth/register', headers: JSON_TYPE },
    ...['authorize', 'token', 'revoke'].map((name) => ({ method: 'POST', path: `/oauth/${name}`, headers: form })),
  ];
});

afterEach(async () => {
  expect((await bpms.operator.request('GET', '/readyz')).status).toBe(200);
  if (process.platform !== 'linux') return;
  const [, peakKb] = /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${bpms.pids()[0]}/status`, 'utf8'))!;
  expect(Number(peakKb) / 1024).toBeLessThan(PROCESS_MB);
});

/** The status, or "none" if the server takes 40 MB of a body that is still open and says nothing. */
async function statusOf({ method, path, headers }, body: Buffer | 'endless', more = {}) {
  const req = request(bpms.url + path, {
    method,
    headers: { connection: 'keep-alive', ...headers, ...more },
    agent: false,
  });
  const answered = once(req, 'response').then(
    ([{ statusCode }]) => statusCode,
    ({ code }) => code,
  );
  req.on('error', () => undefined);
  const source = Readable.from(body === 'endless' ? Array(40).fill(SPACES) : [body]);
  source.pipe(req, { end: body !== 'endless' });
  const silence = new Promise((resolve) => req.setTimeout(10_000, () => resolve('none')));
  return Promise.race([answered, silence]).finally(() => req.destroy());
}

async function notRefusedWith(statuses: unknown[], body: Buffer | 'endless', headers = {}, among = targets) {
  const results = await inParallel(among, async (target) => [target.path, await statusOf(target, body, headers)], 4);
  return results.filter(([, status]) => !statuses.includes(status));
}
const oneOfEachReader = () => targets.filter(({ path }) => /auth|mcp$|assistant|agents$|bpmn|\/roles$/.test(path));

it('refuses, on every path, a compressed body that unpacks to gigabytes', async () => {
  const gzip = Buffer.concat(Array(128).fill(gzipSync(Buffer.alloc(8 * MB, ' '))));
  const fast = { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } };
  const brotli = brotliCompressSync(Buffer.alloc(128 * MB, ' '), fast);
  expect(await notRefusedWith([400, 413], gzip, { 'content-encoding': 'gzip' })).toEqual([]);
  expect(await notRefusedWith([400, 413], brotli, { 'content-encoding': 'br' }, oneOfEachReader())).toEqual([]);
}, 180_000);

it.each([
  ['chunks without end', {}],
  ['a length of 10 GB', { 'content-length': 1e10 }],
])(
  'refuses a body of %s while it is still being sent',
  async (_, headers) => {
    const file = { method: 'POST', path: '/api/v1/files', headers: { authorization: `Bearer ${bpms.operator.token}` } };
    expect(await notRefusedWith([400, 413], 'endless', headers, [...oneOfEachReader(), file])).toEqual([]);
  },
  180_000,
);

it('lets a client that closes after one request finish a body that is somewhat too large', async () => {
  const small = targets.filter(({ path }) => /auth|\/roles$/.test(path));
  expect(await notRefusedWith([400, 413], Buffer.alloc(6 * MB, ' '), { connection: 'close' }, small)).toEqual([]);
});

it('refuses a URL that is too long with a problem', async () => {
  expect(await bpms.operator.request('GET', `/api/v1/users?cursor=${'a'.repeat(20_000)}`)).toMatchObject({
    status: 431,
    body: { status: 431, code: 'core.headers-too-large' },
  });
});

it('refuses, on every path, JSON that nests without end', async () => {
  const nested = Buffer.from(`{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`);
  expect(await notRefusedWith([400, 401], nested)).toEqual([]);
});

it.each([
  ['nests without end', `[`.repeat(8e6) + ']'.repeat(8e6)],
  ['is millions of empty objects', `{"messages":[${'{},'.repeat(5e6)}{}]}`],
])('refuses the largest JSON body if it %s', async (_, body) => {
  const { status } = await bpms.operator.request('POST', '/assistant/chat', undefined, { body, headers: JSON_TYPE });
  expect([400, 413]).toContain(status);
});

it.each([
  ['is too large', `<a>${' '.repeat(5 * MB)}</a>`, 'bpmn.too-large'],
  ['nests without end', '<a>'.repeat(500_000), 'bpmn.too-deep'],
  ['declares entities', '<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><a>&d;</a>', 'bpmn.doctype-forbidden'],
])('refuses a diagram that %s', async (_, xml, code) => {
  await expect(bpms.operator.tool('bpmn_validate', { xml })).rejects.toMatchObject({ code });
});

it.each([
  ['a workbook that unpacks too far', () => workbookOf({ Data: [' '.repeat(65 * MB)] }), 'bytes'],
  ['too many rows', () => `subject\n${'a\n'.repeat(3_000_000)}`, '50,000 rows'],
  ['too many empty rows', () => `subject,sender\na,b${'\r\n'.repeat(2_000_000)}`, 'empty rows'],
  ['a row without end', () => `subject\n"${'a'.repeat(7 * MB)}`, 'characters'],
])(
  'refuses an import of %s',
  async (_, make, cause) => {
    const { operationId } = await bpms.operator.tool('filing_bulk_create', {
      fileId: await upload(bpms.operator, await make()),
    });
    const { error } = await endOf(bpms.operator, operationId);
    expect(error).toMatchObject({ code: 'table.too-large', detail: expect.stringContaining(cause) });
  },
  180_000,
);

it('refuses a flood of password guesses after the first ten, and still serves others', async () => {
  const guess = () =>
    bpms.operator.request('POST', '/api/v1/auth/sessions', { email: 'a@example.com', password: 'a guess' });
  const statuses = (await inParallel(Array(200).fill(0), guess, 100)).map(({ status }) => status);
  expect([401, 429].map((wanted) => statuses.filter((status) => status === wanted).length)).toEqual([10, 190]);
  expect((await bpms.signIn(bpms.operator.email)).id).toBe(bpms.operator.id);
});
