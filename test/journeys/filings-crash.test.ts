import { useInstallation, type User } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { until } from '../support/wait.ts';

const bpms = useInstallation({ config: { work: { lease: '3s' } } });

const FILINGS = 1500;
const TASKS = 1000;
const CALLS_AT_ONCE = 50;

async function forEach<T, R>(items: T[], call: (item: T) => Promise<R>) {
  const results: R[] = [];
  while (results.length < items.length) {
    results.push(...(await Promise.all(items.slice(results.length, results.length + CALLS_AT_ONCE).map(call))));
  }
  return results;
}

async function allIds(user: User, tool: string, cursor?: string): Promise<string[]> {
  const { items, nextCursor } = await user.tool(tool, { limit: 500, cursor });
  return [...items.map(({ id }) => id), ...(nextCursor ? await allIds(user, tool, nextCursor) : [])];
}

it('applies each item of each bulk operation exactly once, though its worker is killed on the way', async () => {
  const admin = await bpms.newTenant();
  const clerk = await bpms.newUser(admin, ['tasks.read']);

  /** Runs the operations side by side, and kills the workers as soon as each has applied its first items. */
  async function crashDuring(...calls: [tool: string, input: object, items: number][]) {
    const ids = await Promise.all(calls.map(async ([tool, input]) => (await admin.tool(tool, input)).operationId));
    const begun = (operationId: string) =>
      until(async () => (await admin.tool('operation_get', { operationId })).progress.done > 0);
    await Promise.all(ids.map(begun));
    await bpms.kill('SIGKILL', 'operations-worker');
    await bpms.start();
    const ended = await Promise.all(ids.map((id) => endOf(admin, id)));
    expect(ended).toMatchObject(
      calls.map(([kind, , succeeded]) => ({ kind, status: 'completed', result: { succeeded, failed: [] } })),
    );
    return ids;
  }

  const taskIds = await forEach(
    [...Array(TASKS).keys()],
    async (n) => (await admin.tool('task_create', { title: `Task ${n}` })).id,
  );
  const items = Array.from({ length: FILINGS }, (_, n) => ({ subject: `Case ${n}` }));
  await crashDuring(['filing_bulk_create', { items }, FILINGS]);
  const filingIds = await allIds(admin, 'filing_search');
  await crashDuring(
    ['filing_bulk_transfer', { filter: { owner: 'me' }, owner: clerk.id }, FILINGS],
    ['task_bulk_reassign', { filter: { tray: true }, assignee: clerk.id }, TASKS],
  );
  const closings = await crashDuring(
    ['filing_bulk_close', { filingIds }, FILINGS],
    ['task_bulk_close', { taskIds }, TASKS],
  );
  await crashDuring(
    ['filing_bulk_reopen', { operationId: closings[0] }, FILINGS],
    ['task_bulk_reopen', { operationId: closings[1] }, TASKS],
  );

  const records = (await (await admin.send('GET', '/api/v1/audit/export')).text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const applied = records.filter(({ tool, outcome }) => tool?.startsWith('filing_') && outcome === 'succeeded');
  expect(applied.filter(({ surface }) => surface === 'operation')).toHaveLength(4 * FILINGS);

  const story = async (tool: string, input: object) =>
    (await admin.tool(tool, input)).items.map(({ action }) => action).join();
  expect(await forEach(filingIds, (filingId) => story('filing_history', { filingId }))).toEqual(
    Array(FILINGS).fill('created,transferred,closed,reopened'),
  );
  expect(await forEach(taskIds, (taskId) => story('task_history', { taskId }))).toEqual(
    Array(TASKS).fill('created,reassigned,closed,reopened'),
  );
}, 400_000);
