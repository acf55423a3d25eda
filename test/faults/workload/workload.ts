import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/wait.ts';
import { seeded, type Random } from '../random.ts';
import type { Stage } from '../stage.ts';
import { createVerdict } from '../verdict.ts';
import { ACCESS_ACTIONS } from './access-actions.ts';
import { createLedger } from './ledger.ts';
import type { Action, World } from './scene.ts';
import { createTenants } from './tenants.ts';
import { visitor } from './visitor.ts';
import { WORK_ACTIONS } from './work-actions.ts';

const ACTIONS = { ...WORK_ACTIONS, ...ACCESS_ACTIONS };
const { turn, rest, mcp, run, bulk, retryRevoked } = ACTIONS;
const MIX = [
  ...Object.values(ACTIONS),
  turn,
  turn,
  turn,
  turn,
  turn,
  rest,
  rest,
  mcp,
  mcp,
  run,
  run,
  bulk,
  retryRevoked,
];
const RECOVERY_MS = 180_000;

export async function createWorld(stage: Stage): Promise<World> {
  const verdict = createVerdict();
  return { stage, verdict, ledger: createLedger(), tenants: await createTenants(stage, verdict) };
}

function perform(world: World, action: Action, random: Random): Promise<boolean> {
  const tenant = random.pick(world.tenants);
  const visit = visitor(world.stage.front.url, tenant, world.ledger, world.verdict);
  return action({ ...world, tenant, visit, random });
}

/** Only a call that was turned down or got no answer ends an action quietly. */
function gaveUp(error: Error & { status?: number }): false {
  if (error.status || error.message === 'fetch failed' || error.message === 'terminated') return false;
  throw error;
}

/** Gets each action through once, so that no check is left without a case however the faults fall. */
export async function performEach(world: World, seed: string) {
  await Promise.all(
    Object.entries(ACTIONS).map(([name, action]) => {
      const random = seeded(seed, name);
      return until(() => perform(world, action, random), RECOVERY_MS).catch((cause) => {
        throw new Error(`The action ${name} does not get through, though nothing is broken now.`, { cause });
      });
    }),
  );
}

/** Clients that each do one thing after another, with a rest of about `restMs` in between. */
export function startWorkload(world: World, seed: string, { clients, restMs }: { clients: number; restMs: number }) {
  const counts = { begun: 0, through: 0 };
  let isOver = false;
  const loops = Promise.all(
    Array.from({ length: clients }, async (_, index) => {
      const random = seeded(seed, 'client', index);
      for (const action of random.deal(MIX)) {
        if (isOver) return;
        counts.begun++;
        if (await perform(world, action, random).catch(gaveUp)) counts.through++;
        await sleep(random.between(0, 2 * restMs));
      }
    }),
  );
  loops.catch(() => undefined);
  return {
    counts,
    async stop() {
      isOver = true;
      await loops;
    },
  };
}
