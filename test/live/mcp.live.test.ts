import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { useInstallation } from '../support/installation.ts';
import { CLERK, filingsWorkbook, mcpToken, MODERN } from '../support/mcp.ts';
import { CACHE } from './cache.ts';

const run = promisify(execFile);
const INSTALL_MS = 600_000;

/** The other scenarios need the suite's own fixture tools, or sessions, prompts, resources or logging. */
const SCENARIOS = [
  ...['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'].flatMap((scenario) => [
    { suite: 'conformance', scenario },
    { suite: 'conformance-next', scenario },
  ]),
  ...[
    'http-header-validation',
    'input-required-result-unsupported-methods',
    'input-required-result-validate-input',
  ].map((scenario) => ({ suite: 'conformance-next', scenario })),
  {
    suite: 'conformance-next',
    scenario: 'server-stateless',
    inapplicable: [
      'sep-2575-server-rejects-undeclared-capability',
      'sep-2575-missing-capability-http-400',
      'sep-2575-http-server-no-independent-requests-on-stream',
      'sep-2575-server-no-log-without-loglevel',
    ],
  },
  {
    suite: 'conformance-next',
    scenario: 'caching',
    inapplicable: ['prompts', 'resources', 'resources-templates'].map((list) => `sep-2549-${list}-list-caching-hints`),
  },
] as { suite: string; scenario: string; inapplicable?: string[] }[];

const bpms = useInstallation();

describe('the Python client', () => {
  const environment = join(CACHE, 'mcp-python');
  const python = join(environment, 'bin', 'python');
  beforeAll(async () => {
    if (!existsSync(python)) await run('python3', ['-m', 'venv', environment]);
    await run(python, ['-m', 'pip', 'install', 'mcp==2.4.1']);
  }, INSTALL_MS);

  it.each([
    ['legacy', '2025-11-25'],
    ['auto', MODERN],
  ])(
    'imports an xlsx and closes 3,000 filings with one approval, in the mode %s',
    async (mode, revision) => {
      const admin = await bpms.newTenant();
      const env = { MCP_TOKEN: (await mcpToken(admin, CLERK)).token, SESSION_TOKEN: admin.token };
      const journey = run(python, [fileURLToPath(new URL('mcp_journey.py', import.meta.url)), bpms.url, mode], { env });
      journey.child.stdin!.end(await filingsWorkbook(3000));
      expect(JSON.parse((await journey).stdout)).toEqual({
        revision,
        created: 3000,
        asked: 'confirmation-required',
        closed: 3000,
      });
    },
    300_000,
  );
});

describe('the conformance suite', () => {
  const folder = join(CACHE, 'mcp-conformance');
  const node = join(CACHE, 'node22', 'bin', 'node');
  const versions = { conformance: '0.1.16', 'conformance-next': '0.2.0-alpha.12' };
  let token: string;

  // The suite has no option for a token, so a proxy adds it.
  const proxy = createServer((req, res) => {
    const headers = { ...req.headers, authorization: `Bearer ${token}` };
    const upstream = request(bpms.url + req.url, { method: req.method, headers }, (answer) =>
      answer.pipe(res.writeHead(answer.statusCode!, answer.headers)),
    );
    res.on('close', () => upstream.destroy());
    req.pipe(upstream.on('error', () => res.destroy()));
  });

  beforeAll(async () => {
    // The suite needs Node 22, and the product runs on 20.
    if (!existsSync(node))
      await run('micromamba', ['create', '-y', '-p', join(CACHE, 'node22'), '-c', 'conda-forge', 'nodejs=22']);
    const packages = Object.entries(versions).map(
      ([name, version]) => `${name}@npm:@modelcontextprotocol/conformance@${version}`,
    );
    await run('npm', ['install', '--prefix', folder, '--ignore-scripts', ...packages]);
    ({ token } = await mcpToken(bpms.operator, (await bpms.operator.tool('account_get')).authorities));
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
  }, INSTALL_MS);
  afterAll(() => proxy.close().closeAllConnections());

  it.each(SCENARIOS)('passes $scenario of $suite', async ({ suite, scenario, inapplicable = [] }) => {
    const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`;
    const output = join(bpms.folder, suite, scenario);
    const program = join(folder, 'node_modules', suite, 'dist', 'index.js');
    // It exits with 1 if any check fails. The checks themselves are compared below.
    await run(node, [program, 'server', '--url', url, '--scenario', scenario, '-o', output]).catch(() => undefined);
    const checks = JSON.parse(readFileSync(join(output, readdirSync(output)[0], 'checks.json'), 'utf8'));
    const withStatus = (wanted: string) => checks.filter(({ status }) => status === wanted).map(({ id }) => id);
    expect(withStatus('FAILURE')).toEqual(inapplicable);
    expect(withStatus('SUCCESS')).not.toEqual([]);
  });
});
