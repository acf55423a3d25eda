import { setTimeout as sleep } from 'node:timers/promises';
import { startInstallation, type Installation } from '../../support/installation.ts';
import { endOf, upload } from '../../support/operations.ts';
import { callsTool } from '../../support/scripted-model.ts';
import { figure, memoryMb, percentile, timeEach, type Suite } from '../suite.ts';

const HOUR_MS = 3_600_000;
const SEARCHES = 40;
const TYPES = ['Invoice', 'Complaint', 'Request', 'Contract', 'Permit', 'Notice', 'Appeal'];

const dayIn = (days: number) => new Date(Date.now() + days * 24 * HOUR_MS).toISOString().slice(0, 10);

/** Each row has one of 11 areas and one of 997 topics, so a word matches about a tenth or a thousandth of them. */
function filingsCsv(count: number) {
  const rows = Array.from({ length: count }, (_, row) => {
    const due = dayIn((row % 730) - 60);
    return `Letter about area${row % 11} topic${row % 997},Organization ${row % 5003},${due},${TYPES[row % 7]}`;
  });
  return ['subject,sender,due date,type', ...rows].join('\n');
}

const searches = (count: number): Record<string, (run: number) => object> => ({
  'by number': (run) => ({ number: String(1 + ((run * 7919) % count)) }),
  'a rare word': (run) => ({ query: `topic${run}` }),
  'two words and status': (run) => ({ query: `area${run % 11} topic${run}`, status: 'open' }),
  'a common word': (run) => ({ query: `area${run % 11}` }),
  'a common word and status': (run) => ({ query: `area${run % 11}`, status: 'open' }),
  'a common word, due within a month': (run) => ({
    query: `area${run % 11}`,
    dueFrom: dayIn(run),
    dueTo: dayIn(run + 30),
  }),
  'a common word, overdue': (run) => ({ query: `area${run % 11}`, overdue: true }),
  'due from a day, newest first': (run) => ({ dueFrom: dayIn(run), sort: 'newest' }),
  'created this month': () => ({ createdFrom: dayIn(-30), createdTo: dayIn(0) }),
  'type and status': (run) => ({ type: TYPES[run % 7], status: 'open' }),
  'type, due within a month': (run) => ({ type: TYPES[run % 7], dueFrom: dayIn(run), dueTo: dayIn(run + 30) }),
  overdue: () => ({ overdue: true }),
  'status alone': () => ({ status: 'open' }),
  'no filter': () => ({}),
});

/** Runs the task while one person chats, and watches the memory of the product's largest process. */
async function whileChatting(bpms: Installation, task: () => Promise<unknown>) {
  bpms.model.script = () => 'Hello.';
  await bpms.operator.chat('Hello');
  const turns: number[] = [];
  let peakMb = 0;
  let working = true;
  const watching = setInterval(() => (peakMb = Math.max(peakMb, ...bpms.pids().map((pid) => memoryMb(pid)))), 20);
  const chatting = (async () => {
    for (; working; await sleep(100)) turns.push(...(await timeEach(1, () => bpms.operator.chat('Hello'))));
  })();
  const [ms] = await timeEach(1, task).finally(() => {
    working = false;
    clearInterval(watching);
  });
  await chatting;
  return { seconds: ms / 1000, load: `peak RSS ${figure(peakMb)} MB; chat p95 ${figure(percentile(turns, 0.95))} ms` };
}

const suite: Suite = async ({ scale, mode, report }) => {
  const count = Math.round(1_000_000 * scale);
  const bpms = await startInstallation({ mode });
  const { operator } = bpms;

  async function measure(name: string, items: number, start: () => Promise<{ operationId: string }>) {
    const { seconds, load } = await whileChatting(bpms, async () => {
      const { result, error } = await endOf(operator, (await start()).operationId, HOUR_MS);
      if (result?.succeeded !== items) throw new Error(`${name}: ${JSON.stringify(error ?? result)}`);
    });
    report(`${name}, ${items.toLocaleString('en-US')} filings`, `${figure(items / seconds)} a second; ${load}`);
  }

  async function approved(tool: string, input: object) {
    bpms.model.script = (call) => (call.question === 'Hello' ? 'Hello.' : callsTool(tool, input)(call));
    const { confirmationId } = JSON.parse((await operator.chat('Do it')).answer.split('\n')[0]);
    return operator.ok('POST', `/api/v1/confirmations/${confirmationId}/approval`);
  }

  try {
    const fileId = await upload(operator, filingsCsv(count));
    await measure('Bulk creation from CSV', count, () => operator.tool('filing_bulk_create', { fileId }));

    const filter = { query: 'area0' };
    const { total } = await operator.tool('filing_search', filter);
    await measure('Bulk closing with one approval', total, () => approved('filing_bulk_close', { filter }));

    const all: number[] = [];
    for (const [name, input] of Object.entries(searches(count))) {
      const times: number[] = [];
      for (let run = 0; run < SEARCHES; run++) {
        // A write before each search, so that nothing is answered from an unchanged index.
        await operator.tool('filing_update', { filingId: '2', sender: `Organization ${run}` });
        times.push(...(await timeEach(1, () => operator.tool('filing_search', input(run)))));
      }
      all.push(...times);
      report(`Search: ${name}`, `p50 ${figure(percentile(times, 0.5))} ms, p95 ${figure(percentile(times, 0.95))} ms`);
    }
    report(
      'Search: all of the above',
      `p50 ${figure(percentile(all, 0.5))} ms, p95 ${figure(percentile(all, 0.95))} ms`,
    );

    for (const format of ['csv', 'xlsx']) {
      await measure(`Export to ${format}`, count, () => operator.tool('filing_export', { format }));
    }
    await measure('Reindex', count, () => operator.tool('search_reindex', { index: 'filings' }));
  } finally {
    await bpms.close();
  }
};
export default suite;
