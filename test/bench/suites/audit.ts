import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFiles, openSqliteLog } from '@bpms/embedded';
import { envelop, streamName } from '@bpms/kernel';
import { startInstallation } from '../../support/installation.ts';
import { endOf } from '../../support/operations.ts';
import { runBpms } from '../../support/process.ts';
import { until } from '../../support/wait.ts';
import { figure, memoryMb, percentile, timeEach, type Suite } from '../suite.ts';

const PATIENCE_MS = 600_000;
const TOOLS = ['agent_turn', 'filing_search', 'filing_get', 'filing_create', 'filing_close', 'task_list', 'role_list'];
const people = Array.from({ length: 200 }, () => ({
  actor: randomUUID(),
  credential: { kind: 'session', id: randomUUID() },
}));

/** Writes the records straight into a stopped server's log, 20 ms apart, and gives some to search for. */
async function seed(dataDir: string, count: number) {
  const log = await openSqliteLog(dataFiles(dataDir).log);
  const start = Date.now() - count * 20;
  const samples = [];
  for (let done = 0; done < count; done += 1000) {
    const records = Array.from({ length: 1000 }, (_, index) => ({
      type: 'AuditRecorded',
      ...people[(done + index) % people.length],
      surface: index % 3 ? 'agent' : 'rest',
      tool: TOOLS[index % TOOLS.length],
      outcome: index % 97 ? 'succeeded' : 'refused',
      commandId: randomUUID(),
      cause: index % 3 ? { turnId: randomUUID(), model: 'openai/scripted' } : undefined,
      targets: index % 2 ? [randomUUID()] : undefined,
      input: { limit: 50 },
    }));
    const envelopes = envelop({ tenant: 'default', surface: 'rest' }, records);
    envelopes.forEach(({ meta }, index) => (meta.time = start + (done + index) * 20));
    await log.append(streamName('audit', 'default'), 'any', envelopes);
    samples.push({ ...records[1], time: new Date(envelopes[1].meta.time).toISOString() });
  }
  await log.close();
  return samples;
}

const suite: Suite = async ({ scale, report }) => {
  const count = Math.ceil(1000 * scale) * 1000;
  const bpms = await startInstallation({ mode: 'embedded' });
  const { operator } = bpms;
  async function rate(measure: string, task: () => Promise<unknown>) {
    const [ms] = await timeEach(1, task);
    const peak = figure(memoryMb(bpms.pids()[0], 'VmHWM'));
    report(
      `${measure}, ${figure(count)} records`,
      `${figure((count / ms) * 1000)} a second; server's peak so far ${peak} MB`,
    );
  }
  const save = async (path: string, file: string) =>
    writeFile(join(bpms.folder, file), (await operator.send('GET', `/api/v1/audit/${path}`)).body as never);
  const must = (holds: boolean, result: unknown) => {
    if (!holds) throw new Error(JSON.stringify(result));
  };

  try {
    await bpms.kill('SIGTERM');
    const samples = await seed(bpms.env.BPMS_DATA_DIR!, count);
    await bpms.start();
    await rate('Build the search view and sign', () => until(() => operator.audit('tool=none'), PATIENCE_MS));

    const filters = [
      ({ tool }) => `tool=${tool}`,
      ({ actor }) => `actor=${actor}`,
      ({ actor }) => `actor=${actor}&outcome=refused`,
      ({ targets }) => `target=${targets[0]}`,
      ({ cause }) => `cause=${cause.turnId}`,
      ({ time }) => `surface=rest&until=${time}`,
      () => 'outcome=refused',
    ];
    const times = await timeEach(210, (index) =>
      operator.ok(
        'GET',
        `/api/v1/audit/events?${filters[index % filters.length](samples[(index * 37) % samples.length])}`,
      ),
    );
    report(
      'A filtered page of 50',
      `p50 ${figure(percentile(times, 0.5))} ms, p95 ${figure(percentile(times, 0.95))} ms`,
    );

    await rate('Replay to a file', () => save('replay', 'records'));
    await rate('Verify online', () => operator.tool('audit_verify').then((verdict) => must(verdict.valid, verdict)));
    await Promise.all([save('export', 'records'), save('public-key', 'key.pem')]);
    await rate('Verify offline', async () => {
      const run = await runBpms([
        'audit',
        'verify',
        join(bpms.folder, 'records'),
        '--key',
        join(bpms.folder, 'key.pem'),
      ]);
      must(run.code === 0, run);
    });
    await rate('Rebuild, with verifying and comparing', async () => {
      const { operationId } = await operator.tool('projection_rebuild', { name: 'audit' });
      const operation = await endOf(operator, operationId, PATIENCE_MS);
      must(operation.result?.details.differences === 0, operation);
    });
  } finally {
    await bpms.close();
  }
};
export default suite;
