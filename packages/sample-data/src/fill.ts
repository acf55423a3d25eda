import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, REPORTS, ROLES, sampleFiling, sampleTask } from './samples.ts';

const FILINGS_PER_CALL = 2000;
const MAX_TASKS = 300;
const CALLS_AT_ONCE = 8;
const POLL_MS = 100;

/** Runs a tool over the public API as a signed-in administrator, and rejects with its problem. */
export type CallTool = (name: string, input: object) => Promise<unknown>;

export interface SampleOptions {
  /** 200 by default. A third of them, and at most 300, get a task. */
  filings?: number;
}

/** What the tenant has from this run, or had already. */
export type SampleData = Record<'roles' | 'users' | 'filings' | 'tasks' | 'reports', number>;

interface Named {
  id: string;
  name: string;
}

/**
 * Adds generated roles, users, filings, tasks and reports, and changes nothing that was there. The users have no
 * password. Another run adds more filings and tasks, and reuses the rest.
 */
export async function fillWithSampleData(
  callTool: CallTool,
  { filings = 200 }: SampleOptions = {},
): Promise<SampleData> {
  const call = <T>(name: string, input: object = {}): Promise<T> => callTool(name, input) as Promise<T>;

  async function listAll<T>(name: string, paging: object = { limit: 500 }): Promise<T[]> {
    const { items, nextCursor } = await call<{ items: T[]; nextCursor?: string | null }>(name, paging);
    return nextCursor ? [...items, ...(await listAll<T>(name, { ...paging, cursor: nextCursor }))] : items;
  }

  async function operate(name: string, input: object): Promise<void> {
    const { operationId } = await call<{ operationId: string }>(name, input);
    for (;;) {
      const { status, result, error } = await call<{
        status: string;
        result?: { failed?: { detail: string }[] };
        error?: { detail: string };
      }>('operation_get', { operationId });
      const failure = error ?? result?.failed?.[0];
      if (failure || status === 'cancelled') throw new Error(`${name} did not finish. ${failure?.detail ?? ''}`);
      if (status === 'completed') return;
      await sleep(POLL_MS);
    }
  }

  const knownRoles = await listAll<Named>('role_list', {});
  const knownUsers = await listAll<Named & { email: string }>('user_list');
  const workers: { role: string; user: string }[] = [];
  for (const { name, member, members, authorities } of ROLES) {
    const role =
      knownRoles.find((known) => known.name === name) ?? (await call<Named>('role_create', { name, authorities }));
    for (let place = 1; place <= members; place++) {
      const email = `sample.${member}${place}@example.com`;
      const user =
        knownUsers.find((known) => known.email === email) ??
        (await call<Named>('user_create', { email, name: `Sample ${member} ${place}`, roleIds: [role.id] }));
      if (authorities.includes('tasks.write')) workers.push({ role: role.id, user: user.id });
    }
  }

  const { today } = await call<{ today: string }>('calendar_get');
  // One word that only this run's filings have.
  const batch = `sample${randomBytes(4).toString('hex')}`;
  const owners = [...workers.map(({ user }) => user), 'me', 'me'];
  for (let first = 0; first < filings; first += FILINGS_PER_CALL) {
    const items = Array.from({ length: Math.min(FILINGS_PER_CALL, filings - first) }, (_, offset) => {
      const filing = sampleFiling(first + offset, today);
      return { ...filing, owner: pick(owners, first + offset), fields: { ...filing.fields, Batch: batch } };
    });
    await operate('filing_bulk_create', { items });
  }
  await operate('filing_bulk_close', { filter: { query: `${batch} lighting` }, note: 'Sample: resolved.' });

  const limit = Math.min(MAX_TASKS, Math.ceil(filings / 3));
  const { items: open } = await call<{ items: { id: string; number: string }[] }>('filing_search', {
    query: batch,
    status: 'open',
    limit,
  });
  const assignments = [...workers.map(({ user }) => ({ assignee: user })), { role: workers[0]!.role }, {}, {}];
  const queue = open.entries();
  async function addTasks(): Promise<void> {
    for (const [index, { id: filingId, number }] of queue) {
      const task = { ...sampleTask(index, today, number), ...pick(assignments, index), filingId };
      const { id: taskId } = await call<{ id: string }>('task_create', task);
      if (index % 5 !== 4) continue;
      await call('task_complete', { taskId, note: 'Sample: done.' });
      await call('filing_comment', { filingId, text: 'Sample: the first check found nothing missing.' });
    }
  }
  await Promise.all(Array.from({ length: CALLS_AT_ONCE }, addTasks));

  const knownReports = await listAll<Named>('report_list');
  for (const report of REPORTS) {
    if (!knownReports.some(({ name }) => name === report.name)) await call('report_save', report);
  }

  const users = ROLES.reduce((sum, { members }) => sum + members, 0);
  return { roles: ROLES.length, users, filings, tasks: open.length, reports: REPORTS.length };
}
