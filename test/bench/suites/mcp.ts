import { join } from 'node:path';
import { Pool } from 'undici';
import { startInstallation } from '../../support/installation.ts';
import { mcpRequest, mcpToken, MODERN } from '../../support/mcp.ts';
import { cpuMs, type Measured, type Target } from '../rig.ts';
import { figure, type Suite } from '../suite.ts';

const CLIENTS = 32;
const ROUNDS = 3;
const REVISIONS = { [MODERN]: 'mcp', '2025-11-25': 'mcp-2025' };

type Rate = Pick<Measured, 'turnsPerSecond' | 'cpuMsPerTurn' | 'errors'>;
type Load = (target: Target, revision: string, seconds: number) => Promise<Rate>;

const ownLoad: Load = async ({ url, pids, token }, revision, seconds) => {
  const pool = new Pool(url);
  const { headers, message } = mcpRequest(revision, 'tools/call', { name: 'role_list', arguments: {} });
  const request = {
    method: 'POST',
    path: '/mcp',
    headers: { ...headers, authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(message),
  };
  let [calls, errors] = [0, 0];
  const [start, cpuBefore] = [performance.now(), cpuMs(pids)];
  await Promise.all(
    Array.from({ length: CLIENTS }, async () => {
      while (performance.now() < start + seconds * 1000) {
        if ((await (await pool.request(request)).body.text()).includes('Administrator')) calls++;
        else errors++;
      }
    }),
  );
  const turnsPerSecond = (1000 * calls) / (performance.now() - start);
  await pool.close();
  return { turnsPerSecond, cpuMsPerTurn: (cpuMs(pids) - cpuBefore) / calls, errors };
};

/** The peer benchmark's load generator, and its server on the bare official SDK. */
async function startPeer(folder: string) {
  const [{ load }, { start, contenders }] = await Promise.all(
    ['load.mjs', 'servers.mjs'].map((file) => import(join(folder, file))),
  );
  const peerLoad: Load = (target, revision, seconds) =>
    load({ ...target, driver: REVISIONS[revision], concurrency: CLIENTS, seconds });
  return { load: peerLoad, server: await start('mcp-sdk', contenders['mcp-sdk'].args) };
}

const suite: Suite = async ({ scale, mode, report }) => {
  const bpms = await startInstallation({ mode });
  const peer = process.env.BPMS_BENCH_PEERS ? await startPeer(process.env.BPMS_BENCH_PEERS) : undefined;
  const load = peer?.load ?? ownLoad;
  try {
    const { token } = await mcpToken(bpms.operator, ['roles.read']);
    const targets: [string, Target][] = [['BPMS', { url: bpms.url, pids: bpms.pids(), token }]];
    if (peer) targets.push(['bare SDK', { url: peer.server.url, pids: peer.server.pids }]);

    for (const revision of Object.keys(REVISIONS)) {
      const rates = targets.map((): Rate[] => []);
      for (const [, target] of targets) await load(target, revision, 10 * scale);
      // In turns, so that a change in the machine's other load falls on both.
      for (let round = 0; round < ROUNDS; round++)
        for (const [index, [, target]] of targets.entries()) rates[index].push(await load(target, revision, 3 * scale));
      for (const [index, [name]] of targets.entries()) {
        const median = rates[index].toSorted((a, b) => a.turnsPerSecond - b.turnsPerSecond)[ROUNDS >> 1];
        const errors = rates[index].reduce((total, rate) => total + rate.errors, 0);
        const result = `${figure(median.turnsPerSecond)} a second, ${figure(median.cpuMsPerTurn)} ms CPU each, ${errors} errors`;
        report(`\`tools/call\`, ${CLIENTS} clients, ${revision}, ${name}`, result);
      }
    }
  } finally {
    await Promise.all([bpms.close(), peer?.server.stop()]);
  }
};
export default suite;
