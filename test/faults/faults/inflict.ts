import { until } from '../../support/wait.ts';
import { seeded } from '../random.ts';
import type { Stage } from '../stage.ts';
import { clusterFaults } from './cluster.ts';
import { embeddedFaults } from './embedded.ts';
import { outsideFaults } from './fault.ts';

const AT_ONCE = { embedded: 2, cluster: 3 };
/** A fault that meets no work in flight tests little, so the next one waits for some to get through, for a while. */
const ACTIONS_BETWEEN = 3;
const MOST_BETWEEN_MS = 4000;

/** Deals `count` faults from a shuffled deck of all kinds, and resolves when the last is repaired. */
export async function inflictFaults(stage: Stage, seed: string, count: number, counts: { through: number }) {
  const kinds = [...(stage.mode === 'cluster' ? clusterFaults(stage) : embeddedFaults(stage)), ...outsideFaults(stage)];
  const deck = seeded(seed, 'faults').deal(kinds);
  const open = new Map<string, Promise<unknown>>();
  const started = Date.now();

  for (let number = 1; number <= count; number++) {
    const { name, victim, inflict } = deck.next().value;
    while (open.has(victim) || open.size === AT_ONCE[stage.mode]) await Promise.race(open.values());
    const wanted = counts.through + ACTIONS_BETWEEN;
    await until(() => counts.through >= wanted, MOST_BETWEEN_MS).catch(() => undefined);
    console.log(`${Math.round((Date.now() - started) / 1000)} s, ${counts.through} actions, fault ${number}: ${name}`);
    const repaired = inflict(seeded(seed, 'fault', number)).then(() => open.delete(victim));
    repaired.catch((error) => console.error(`Fault ${number} could not be repaired.`, error));
    open.set(victim, repaired);
  }
  await Promise.all(open.values());
}
