import { fillWithSampleData } from '@bpms/sample-data';
import { useInstallation, type User } from '../support/installation.ts';
import { endOf, upload } from '../support/operations.ts';
import { runBpms } from '../support/process.ts';
import { callsTool } from '../support/scripted-model.ts';

const bpms = useInstallation({ config: { limits: { 'bulk-selection-items': 3500 } } });
let admin: User;
beforeEach(async () => {
  admin = await bpms.newTenant();
});

const PAST = '2020-03-31';
const FUTURE = '2999-01-01';
const CLERK = ['filings.read', 'tasks.read', 'tasks.write', 'reports.read'];

const subjects = async (filter = {}) => (await admin.tool('filing_search', filter)).items.map(({ subject }) => subject);
const titles = async (user: User, tool: string, input = {}) =>
  (await user.tool(tool, input)).items.map(({ title }) => title);
const operate = async (tool: string, input: object, user = admin) =>
  endOf(user, (await user.tool(tool, input)).operationId);
const refusal = (call: Promise<unknown>) => call.then(() => 'accepted').catch(({ code }) => code);
const failures = ({ result }) => result.failed.map(({ row, item, code }) => [row, item, code]);
const create = (...subjects: string[]) =>
  operate('filing_bulk_create', { items: subjects.map((subject) => ({ subject })) });

async function download(tool: string, input: object, user = admin) {
  const { result } = await operate(tool, { format: 'csv', ...input }, user);
  return (await (await fetch(result.url)).text()).trim().split('\r\n');
}

/** Has the agent make a destructive call, which then waits for the person. */
async function ask(tool: string, input: object) {
  bpms.model.script = callsTool(tool, input);
  const { confirmationId } = JSON.parse((await admin.chat('Do it')).answer.split('\n')[0]);
  const path = `/api/v1/confirmations/${confirmationId}`;
  return {
    summary: (await admin.ok('GET', path)).summary,
    approve: async () => endOf(admin, (await admin.ok('POST', `${path}/approval`)).operationId),
  };
}

describe('a filing', () => {
  it('goes from registration to reopening over REST, and keeps its history', async () => {
    const clerk = await bpms.newUser(admin, CLERK, 'Clerk');
    const details = { subject: 'Leak', sender: 'Depot', dueDate: PAST, fields: { Floor: '2', Room: 'B' } };
    const { id, number } = await admin.ok('POST', '/api/v1/filings', details);
    const path = `/api/v1/filings/${number}`;
    await admin.ok('PATCH', path, { subject: 'Roof leak', sender: '', fields: { Room: '', 'a.b$': 'x' } });
    await admin.ok('POST', `${path}/transfer`, { owner: 'Clerk@Example.com', note: 'Yours' });
    await admin.ok('POST', `${path}/close`, {});
    expect(await refusal(admin.tool('filing_transfer', { filingId: id, owner: 'me' }))).toBe('filing.closed');
    await admin.ok('POST', `${path}/comments`, { text: 'It drips again' });
    await admin.ok('POST', `${path}/reopen`, {});

    expect(await clerk.ok('GET', `/api/v1/filings/${id}`)).toEqual({
      id,
      number: 'F000001',
      subject: 'Roof leak',
      status: 'open',
      dueDate: PAST,
      overdue: true,
      fields: { Floor: '2', 'a.b$': 'x' },
      ownerId: clerk.id,
      ownerName: 'Clerk',
      createdAt: expect.stringMatching(/Z$/),
    });
    const first = await clerk.ok('GET', `${path}/history?limit=4`);
    const rest = await clerk.ok('GET', `${path}/history?cursor=${first.nextCursor}`);
    expect(
      [...first.items, ...rest.items].map(({ action, toId, note, changed }) => [action, toId, note, changed]),
    ).toEqual([
      ['created', admin.id, undefined, undefined],
      ['updated', undefined, undefined, ['subject', 'sender', 'fields']],
      ['transferred', clerk.id, 'Yours', undefined],
      ['closed', undefined, undefined, undefined],
      ['commented', undefined, 'It drips again', undefined],
      ['reopened', undefined, undefined, undefined],
    ]);
    expect([await subjects({ query: 'roof' }), await subjects({ query: 'depot' })]).toEqual([['Roof leak'], []]);
  });

  it('gives a repeated call its first outcome, whatever has happened since', async () => {
    const clerk = await bpms.newUser(admin, CLERK);
    const keyed = (tool: string, input: object) =>
      admin.ok('POST', `/api/v1/tools/${tool}`, input, { headers: { 'idempotency-key': 'once' } });
    const register = () => keyed('filing_create', { subject: 'Once', owner: clerk.id });
    const [filing, twin] = await Promise.all([register(), register()]);
    await keyed('filing_close', { filingId: filing.id });
    await admin.tool('filing_reopen', { filingId: filing.id });
    await admin.tool('user_disable', { userId: clerk.id });

    expect([twin, await register(), await keyed('filing_close', { filingId: filing.id })]).toEqual([
      filing,
      filing,
      filing,
    ]);
    expect(await subjects({ status: 'open' })).toEqual(['Once']);
    expect(await refusal(admin.tool('filing_create', { subject: 'New', owner: clerk.id }))).toBe('assignee.disabled');
  });

  it('is found by each filter, with a total', async () => {
    const clerk = await bpms.newUser(admin, CLERK);
    const items = [
      { subject: 'Licença', sender: 'São João Straße', type: 'Petición', dueDate: PAST },
      { subject: 'Lease', type: 'PETICION', dueDate: FUTURE, owner: clerk.email, fields: { Ref: 'AB-12' } },
      { subject: 'Old', dueDate: '2020-04-01' },
      { subject: 'Undated' },
    ];
    await operate('filing_bulk_create', { items });
    await admin.tool('filing_close', { filingId: '3' });
    const { today } = await admin.tool('calendar_get');

    for (const [filter, expected] of [
      [{}, ['Undated', 'Old', 'Lease', 'Licença']],
      [{ sort: 'due' }, ['Licença', 'Old', 'Lease', 'Undated']],
      [{ query: 'LICENCA joao strasse' }, ['Licença']],
      [{ query: 'ab-12', status: 'open' }, ['Lease']],
      [{ query: 'f000003' }, ['Old']],
      [{ query: 'old', status: 'open' }, []],
      [{ query: '%*"' }, []],
      [{ number: 'f-2' }, ['Lease']],
      [{ number: 'none' }, []],
      [{ status: 'closed' }, ['Old']],
      [{ type: 'peticion', sort: 'oldest' }, ['Licença', 'Lease']],
      [{ owner: clerk.email }, ['Lease']],
      [{ owner: 'me', status: 'open' }, ['Undated', 'Licença']],
      [{ overdue: true }, ['Licença']],
      [{ overdue: true, status: 'closed' }, []],
      [{ overdue: false }, ['Undated', 'Old', 'Lease']],
      [{ dueFrom: '2020-04-01' }, ['Old', 'Lease']],
      [{ dueTo: PAST }, ['Licença']],
      [{ createdFrom: PAST, createdTo: today, status: 'closed' }, ['Old']],
      [{ createdTo: PAST }, []],
    ] as const) {
      const { items, total } = await admin.tool('filing_search', filter);
      expect([filter, items.map(({ subject }) => subject), total]).toEqual([filter, expected, expected.length]);
    }
    const { nextCursor: cursor, total } = await admin.tool('filing_search', { limit: 3 });
    expect([total, await subjects({ cursor })]).toEqual([4, ['Licença']]);
    for (const dueDate of ['01/02/2027', '2027-02-30', '2027-01-02T00:00:00Z']) {
      expect(await refusal(admin.tool('filing_create', { subject: 'Bad', dueDate }))).toBe('core.validation-failed');
    }
  });

  it("is due and overdue by its tenant's calendar", async () => {
    // These zones are 25 hours apart, so the western one is always on an earlier day.
    const { today: dueDate } = await admin.tool('calendar_set', { timeZone: 'Pacific/Pago_Pago' });
    await admin.tool('filing_create', { subject: 'Today', dueDate });
    const { today } = await admin.tool('calendar_set', { timeZone: 'Pacific/Kiritimati' });
    await admin.tool('filing_create', {
      subject: 'Tomorrow',
      dueDate: new Date(Date.parse(today) + 864e5).toISOString().slice(0, 10),
    });
    expect(await subjects({ overdue: true })).toEqual(['Today']);
    expect(await subjects({ createdFrom: today })).toContain('Tomorrow');
    expect(await refusal(admin.tool('calendar_set', { timeZone: 'Mars' }))).toBe('core.validation-failed');
  });

  it('does not exist for another tenant, nor do tasks and reports', async () => {
    const { id: filingId, number } = await admin.tool('filing_create', { subject: 'Secret' });
    const { id: taskId } = await admin.tool('task_create', { title: 'Secret', filingId });
    const { id: reportId } = await admin.tool('report_save', { name: 'Secret', definition: { source: 'filings' } });
    const stranger = await bpms.newTenant();

    for (const [tool, input, code] of [
      ['filing_get', { filingId }, 'filing.not-found'],
      ['filing_history', { filingId: number }, 'filing.not-found'],
      ['filing_comment', { filingId, text: 'x' }, 'filing.not-found'],
      ['filing_search', { owner: admin.id }, 'assignee.not-found'],
      ['task_create', { title: 'x', filingId }, 'filing.not-found'],
      ['task_complete', { taskId }, 'task.not-found'],
      ['report_run', { reportId }, 'report.not-found'],
    ] as const) {
      expect([tool, await refusal(stranger.tool(tool, input))]).toEqual([tool, code]);
    }
    for (const tool of ['filing_search', 'task_search', 'task_tray', 'report_list']) {
      expect((await stranger.tool(tool)).items).toEqual([]);
    }
    expect((await stranger.tool('filing_search', { query: 'secret' })).total).toBe(0);
    const closing = await operate('filing_bulk_close', { filingIds: [filingId] }, stranger);
    expect(failures(closing)).toEqual([[1, filingId, 'filing.not-found']]);
  });
});

describe('tasks', () => {
  it('are seen by those they are for, and a role’s task goes to the first who claims it', async () => {
    const [first, second, outsider] = await Promise.all([1, 2, 3].map(() => bpms.newUser(admin, CLERK)));
    await admin.tool('user_set_roles', { userId: second.id, roleIds: [first.roleId] });
    const { number } = await admin.tool('filing_create', { subject: 'Case' });
    const { id: taskId } = await admin.tool('task_create', { title: 'Shared', role: first.roleId, filingId: number });
    await admin.tool('task_create', { title: 'Urgent', assignee: first.email, dueDate: PAST });
    const asked = await outsider.tool('task_create', { title: 'Asked', assignee: second.id, dueDate: FUTURE });

    expect(await titles(first, 'task_tray')).toEqual(['Urgent', 'Shared']);
    expect(await titles(first, 'task_search', { overdue: false })).toEqual(['Shared']);
    expect([await titles(outsider, 'task_tray'), await titles(outsider, 'task_search')]).toEqual([[], ['Asked']]);
    expect(await titles(outsider, 'task_search', { assignee: first.id })).toEqual([]);
    expect(await titles(admin, 'task_search', { filingId: '1' })).toEqual(['Shared']);
    for (const tool of ['task_get', 'task_history', 'task_claim', 'task_close']) {
      expect(await refusal(outsider.tool(tool, { taskId }))).toBe('task.not-found');
    }
    expect(failures(await operate('task_bulk_close', { taskIds: [taskId] }, outsider))).toEqual([
      [1, taskId, 'task.not-found'],
    ]);
    expect(await refusal(outsider.tool('task_complete', { taskId: asked.id }))).toBe('task.not-yours');

    const claims = await Promise.all([first, second].map((user) => refusal(user.tool('task_claim', { taskId }))));
    expect(claims.toSorted()).toEqual(['accepted', 'task.not-found']);
    const winner = claims[0] === 'accepted' ? first : second;
    await winner.tool('task_complete', { taskId, note: 'Done' });
    expect(await titles(winner, 'task_tray')).not.toContain('Shared');
    expect(await admin.tool('task_get', { taskId })).toMatchObject({
      status: 'completed',
      assigneeId: winner.id,
      filingNumber: number,
    });
  });

  it('are reassigned, closed and reopened in bulk, and exported as the tray', async () => {
    const clerk = await bpms.newUser(admin, CLERK, 'Clerk');
    const ids = [];
    for (const title of ['Plan A', 'Plan B', 'Other']) ids.push((await admin.tool('task_create', { title })).id);
    const reassigning = await ask('task_bulk_reassign', { filter: { query: 'plan' }, assignee: clerk.email });
    expect(reassigning.summary).toBe('Reassign 2 tasks to Clerk: Plan A, Plan B.');
    await reassigning.approve();
    expect(
      await download('task_export', { tray: true, sort: 'oldest', columns: ['title', 'assignee'] }, clerk),
    ).toEqual(['Title,Assignee', 'Plan A,Clerk', 'Plan B,Clerk']);

    await clerk.tool('task_complete', { taskId: ids[0] });
    const closing = await operate('task_bulk_close', { taskIds: ids });
    expect(failures(closing)).toEqual([[1, 'Plan A', 'task.ended']]);
    await operate('task_bulk_reopen', { operationId: closing.operationId });
    expect(await titles(admin, 'task_search', { status: 'open' })).toEqual(['Other', 'Plan B']);
  });
});

describe('a report', () => {
  it('counts by group, lists columns and exports both', async () => {
    const clerk = await bpms.newUser(admin, CLERK, 'Clerk');
    const items = [
      { subject: '=1+1', type: 'Invoice', dueDate: PAST, owner: clerk.id, fields: { Total: '10' } },
      { subject: 'B', type: 'invoice', dueDate: '2020-03-01', owner: clerk.id },
      { subject: 'C', dueDate: '2020-04-01' },
    ];
    await operate('filing_bulk_create', { items });
    const save = async (definition: object) => (await admin.tool('report_save', { name: 'Report', definition })).id;
    const grouped = await save({
      source: 'filings',
      filter: { overdue: true },
      groupBy: ['type', 'dueMonth', 'owner'],
    });
    const mine = await save({ source: 'filings', filter: { owner: 'me' }, columns: ['subject', 'fields.total'] });

    expect(await clerk.tool('report_run', { reportId: grouped })).toEqual({
      total: 3,
      groups: [
        { key: { type: '', dueMonth: '2020-04', owner: 'Administrator' }, count: 1 },
        { key: { type: 'Invoice', dueMonth: '2020-03', owner: 'Clerk' }, count: 2 },
      ],
      nextCursor: null,
    });
    expect((await admin.tool('report_run', { reportId: mine })).items).toEqual([{ subject: 'C', 'fields.total': '' }]);
    expect(await download('report_export', { reportId: grouped })).toEqual([
      'Type,Month due,Owner,Count',
      ',2020-04,Administrator,1',
      'Invoice,2020-03,Clerk,2',
    ]);
    expect(
      (await download('report_export', { reportId: mine }, clerk)).map((line) => line.replaceAll('"', '')),
    ).toEqual(['Subject,total', 'B,', "'=1+1,10"]);
    await admin.tool('report_delete', { reportId: mine });
    expect((await admin.tool('report_list')).items.map(({ id }) => id)).toEqual([grouped]);
  });

  it('shows nobody more than their own search, and refuses what its source lacks', async () => {
    const reader = await bpms.newUser(admin, ['reports.read', 'tasks.read']);
    await admin.tool('task_create', { title: 'Hidden' });
    const run = (user: User, definition: object) => user.tool('report_run', { definition });
    expect((await run(reader, { source: 'tasks', groupBy: ['status'] })).groups).toEqual([]);
    expect(await refusal(run(reader, { source: 'filings' }))).toBe('core.authority-required');
    for (const wrong of [{ groupBy: ['owner'] }, { columns: ['constructor'] }, { filter: { type: 'Invoice' } }]) {
      expect(await refusal(run(admin, { source: 'tasks', ...wrong }))).toBe('core.validation-failed');
    }
  });
});

describe('bulk work on filings', () => {
  it('imports a file in its order, after a dry run that names the same bad rows', async () => {
    const rows = [
      'Assunto;Prazo;Owner;Zone',
      'Água;31/03/2020;;North',
      ';01/04/2020;;',
      'Luz;;nobody@example.com;',
      'Gás;;me;',
    ];
    const fileId = await upload(admin, rows.join('\n'));
    const expected = [
      [3, 'row 3', 'table.value-missing'],
      [4, 'Luz', 'assignee.not-found'],
    ];
    expect(failures(await operate('filing_bulk_create', { fileId, dryRun: true }))).toEqual(expected);
    expect(await subjects()).toEqual([]);
    expect(failures(await operate('filing_bulk_create', { fileId }))).toEqual(expected);
    expect(await download('filing_export', { sort: 'oldest', columns: ['subject', 'dueDate', 'fields'] })).toEqual([
      'Subject,Due date,Custom fields',
      'Água,2020-03-31,Zone: North',
      'Gás,,',
    ]);
  });

  it('imports a file in another code page only once that is named', async () => {
    const fileId = await upload(admin, Buffer.from('subject\nReclama\x8D\x8Bo de cobran\x8Da', 'latin1'));
    expect((await operate('filing_bulk_create', { fileId })).error.code).toBe('table.encoding-ambiguous');
    await operate('filing_bulk_create', { fileId, encoding: 'macintosh' });
    expect(await subjects()).toEqual(['Reclamação de cobrança']);
  });

  it('imports an export, which gives owners by name', async () => {
    const { id } = await admin.tool('user_create', { email: 'ze@example.com', name: 'José Lima', roleIds: [] });
    await admin.tool('filing_create', { subject: 'Lease', owner: 'jose  LIMA' });
    const fileId = await upload(admin, (await download('filing_export', {})).join('\n'));
    expect(failures(await operate('filing_bulk_create', { fileId }))).toEqual([]);
    expect(await subjects({ owner: id })).toEqual(['Lease', 'Lease']);
  });

  it('closes 3,000 filings by number with one approval, and refuses more than the limit', async () => {
    await create(...Array.from({ length: 3501 }, (_, index) => `Case ${index}`));
    const numbers = (await download('filing_export', { sort: 'oldest', columns: ['number'] })).slice(1, 3001);
    const closing = await ask('filing_bulk_close', { numbers: [...numbers, numbers[0], 'F999999'] });
    expect(closing.summary).toBe(
      `Close 3,000 filings: ${numbers.slice(0, 5).join(', ')} and 2,995 more. 1 other item cannot be found.`,
    );
    expect(await refusal(admin.tool('filing_bulk_close', { filter: {} }))).toBe('selection.too-large');

    const closed = await closing.approve();
    expect([closed.result.succeeded, failures(closed)]).toEqual([3000, [[3002, 'F999999', 'filing.not-found']]]);
    expect((await admin.tool('filing_search', { status: 'open' })).total).toBe(501);
  });

  it('touches only what existed when approval was asked for', async () => {
    const clerk = await bpms.newUser(admin, CLERK, 'Clerk');
    await create('Early');
    const everyNumber = Array.from({ length: 100 }, (_, index) => index + 1);
    const transfer = await ask('filing_bulk_transfer', { filter: {}, owner: clerk.email });
    const closing = await ask('filing_bulk_close', {
      fileId: await upload(admin, `Number\n${everyNumber.join('\n')}`),
    });
    await create('Late');

    expect(transfer.summary).toBe('Transfer 1 filing to Clerk: F000001.');
    await transfer.approve();
    await closing.approve();
    expect([await subjects({ owner: clerk.id }), await subjects({ status: 'closed' })]).toEqual([['Early'], ['Early']]);
  });

  it('lists an id that names no filing as failed, also after an approval', async () => {
    const { id } = await admin.tool('filing_create', { subject: 'Real' });
    const closed = await (await ask('filing_bulk_close', { filingIds: [admin.id, id] })).approve();
    expect([closed.result.succeeded, failures(closed)]).toEqual([1, [[1, admin.id, 'filing.not-found']]]);
  });

  it('names a row of a selection that has no number', async () => {
    await create('Lease');
    const fileId = await upload(admin, 'number,subject\n1,Lease\n,Other');
    expect(failures(await operate('filing_bulk_close', { fileId }))).toEqual([[3, 'row 3', 'table.value-missing']]);
  });

  it('takes an xlsx export as a selection, and reopens only what that operation closed', async () => {
    await create('Before', 'Again', 'Undone');
    await admin.tool('filing_close', { filingId: '1' });
    const { result } = await operate('filing_export', { format: 'xlsx', sort: 'oldest' });
    const fileId = await upload(admin, await (await fetch(result.url)).arrayBuffer(), 'filings.xlsx');
    bpms.model.script = callsTool('filing_bulk_close', { fileId, dryRun: true });
    const rehearsal = await endOf(admin, JSON.parse((await admin.chat('Try it')).answer).operationId);
    expect(failures(rehearsal)).toEqual([[2, 'F000001', 'filing.closed']]);

    const { operationId } = await operate('filing_bulk_close', { fileId });
    await admin.tool('filing_reopen', { filingId: '2' });
    await admin.tool('filing_close', { filingId: '2' });
    const reopening = await operate('filing_bulk_reopen', { operationId });
    expect(failures(reopening)).toEqual([[1, 'F000002', 'filing.closed-again']]);
    expect(await subjects({ status: 'open' })).toEqual(['Undone']);
    expect(await refusal(admin.tool('filing_bulk_close', { fileId, filter: {} }))).toBe('core.validation-failed');
  });
});

it('keeps searching during a reindex, which counts only the tenant’s own rows', async () => {
  await create('First', 'Second');
  const { operationId } = await admin.tool('search_reindex');

  do {
    await admin.tool('filing_comment', { filingId: '1', text: 'Meanwhile' });
    expect((await admin.tool('filing_search', { status: 'open' })).total).toBe(2);
  } while ((await admin.tool('operation_get', { operationId })).status === 'working');
  expect(await endOf(admin, operationId)).toMatchObject({
    status: 'completed',
    result: { succeeded: 2, details: { corrected: 0 } },
  });
  await create('Third');
  expect((await admin.tool('filing_search')).total).toBe(3);
});

it('fills a tenant with sample data, twice, and leaves its own filings alone', async () => {
  await create('Street lighting');
  expect(await runBpms(['sample-data', '--filings', '21'], { BPMS_URL: admin.url, BPMS_TOKEN: admin.token })).toEqual({
    code: 0,
    output: 'Generated sample data. roles: 3, users: 5, filings: 21, tasks: 7, reports: 4.\n',
  });
  expect(await fillWithSampleData(admin.tool, { filings: 21 })).toEqual({
    roles: 3,
    users: 5,
    filings: 21,
    tasks: 7,
    reports: 4,
  });
  const count = async (tool: string, input = {}) => (await admin.tool(tool, input)).items.length;
  expect([
    await count('filing_search'),
    await count('task_search'),
    await count('report_list'),
    await count('user_list'),
  ]).toEqual([43, 14, 4, 6]);
  expect(await subjects({ query: 'lighting', status: 'open' })).toEqual(['Street lighting']);
});
