import { launchChromium } from '../../browser/browser.ts';
import { readDeclarations } from '../../support/declarations.ts';
import { figure, timeEach, type Suite } from '../suite.ts';
import { filterCases, NOT_TIMED, plainCase, type Case } from '../wide/cases.ts';
import { carryOut, INTERFACES, type Interface } from '../wide/interfaces.ts';
import { openConsole } from '../wide/pages.ts';
import { steepest, summarize, type Row } from '../wide/rows.ts';
import { startTenant, type Tenant } from '../wide/tenant.ts';

const SAMPLES = 3;
/** A row that has taken this long gets no more samples, unless it is among the steepest. */
const ROW_MS = 100;
const MOUNTED = { name: 'bank_lookup0', method: 'post', path: '/api/v1/tools/bank_lookup0', reads: true };

/** The two sizes take turns, so that a change in the machine's other load falls on both. */
function rowOf(way: string, name: string, time: (size: number) => Promise<number>): Row {
  const samples: Row['samples'] = [[], []];
  return {
    way,
    name,
    samples,
    async sample() {
      for (const [size, taken] of samples.entries()) taken.push(await time(size));
    },
  };
}

async function sampleUpTo(count: number, budgetMs: number, row: Row) {
  const deadline = performance.now() + budgetMs;
  do await row.sample();
  while (row.samples[0].length < count && performance.now() < deadline);
}

const suite: Suite = async (options) => {
  const { scale, mode, seed, only, report } = options;
  const declared = (await readDeclarations()).calls;
  const isTimed = ({ name }) => !Object.values(NOT_TIMED).some((pattern) => pattern.test(name));
  const calls = [...declared.filter(isTimed), { ...MOUNTED, tool: {}, input: {}, accepts: [], inQuery: () => false }];
  const [tenants, rows, failures]: [Tenant[], Row[], string[]] = [[], [], []];

  async function add(row: Row, warmUp: boolean, passedOver?: RegExp) {
    if (!only.test(`${row.way} ${row.name}`)) return;
    try {
      if (warmUp) await row.sample().then(() => row.samples.forEach((taken) => taken.pop()));
      await sampleUpTo(SAMPLES, ROW_MS, row);
      rows.push(row);
    } catch (error) {
      if (!passedOver?.test(error.code)) failures.push(`${row.way} ${row.name}: ${error.message}`);
    }
  }

  /** A few samples put some rows among the steepest by chance, and more of them take those out again. */
  async function confirmSteepest(firstRow: number) {
    for (const row of steepest(rows.slice(firstRow), 12)) await sampleUpTo(9, 5 * ROW_MS, row);
  }

  async function addPages() {
    const browser = await launchChromium();
    try {
      const tabs = await Promise.all(tenants.map((tenant) => openConsole(browser, tenant)));
      for (const name of tabs[0].names)
        await add(
          rowOf('Console', name, (size) => tabs[size].time(name)),
          false,
        );
      await confirmSteepest(0);
    } finally {
      await browser.close();
    }
  }

  const warm = new Set<string>();
  async function addCall(way: Interface, { name, call, inputIn }: Case) {
    const row = rowOf(way.name, name, async (size) => {
      const input = await inputIn(tenants[size]);
      return (await timeEach(1, () => carryOut(way, tenants[size], call, input)))[0];
    });
    const warmUp = !warm.has(call.name) && !call.tool?.schemas?.output.properties?.pollInterval;
    // The assistant and runs narrow their tools further than the declarations say, and some filters need another.
    await add(row, warmUp, name === call.name ? /not-permitted/ : /validation-failed/);
    warm.add(call.name);
  }

  try {
    for (const factor of [1, 10]) tenants.push(await startTenant(factor * scale, seed, mode));
    const records = await Promise.all(tenants.map(async ({ owner }) => (await owner.tool('audit_search')).items[0]));
    report(`Seed ${seed}: audit records at 1x, 10x`, records.map(({ sequence }) => figure(sequence)).join(', '));

    // Reads come first, since changes add as much to the usual tenant as to the large one.
    await addPages();
    for (const reads of [true, false]) {
      const before = rows.length;
      for (const way of INTERFACES) {
        for (const call of calls.filter((call) => call.reads === reads && way.offers(call))) {
          await addCall(way, plainCase(call));
          const isFirst = INTERFACES.find((other) => other.offers(call)) === way;
          for (const filtered of isFirst ? filterCases(call, tenants[0]) : []) await addCall(way, filtered);
        }
      }
      await confirmSteepest(before);
    }
    summarize(rows, options);
    for (const [reason, pattern] of Object.entries(NOT_TIMED))
      report(`Not timed, since they ${reason}`, String(declared.filter(({ name }) => pattern.test(name)).length));
    if (failures.length > 0) throw new Error(`Say in wide/cases.ts what these need:\n${failures.join('\n')}`);
  } finally {
    await Promise.all(tenants.map((tenant) => tenant.close()));
  }
};
export default suite;
