import { seeded } from '../random.ts';
import type { World } from '../workload/scene.ts';
import { checkEffects, checkRecords } from './effects.ts';
import { checkEndings, collectResults, settledHistory } from './endings.ts';
import { checkAuditChains, checkErasures } from './evidence.ts';
import { checkReadModels, checkRebuilds } from './replay.ts';

/** The checks that wait until the clients have stopped. `isDecided` cuts them short. */
export async function checkAll(world: World, seed: string, isDecided = () => false) {
  const history = await settledHistory(world);
  const steps = [
    () => checkEndings(world, history),
    () => collectResults(world),
    () => checkEffects(world, history),
    () => checkRecords(world, history),
    () => checkErasures(world, history),
    () => checkReadModels(world, history),
    () => checkAuditChains(world, seeded(seed, 'edit')),
    () => checkRebuilds(world),
  ];
  for (const step of steps) if (!isDecided()) await step();
  const answers = [...world.ledger.answers].sort().map(([kind, count]) => `${kind}: ${count}`);
  return `${history.length} events. Answers and endings: ${answers.join(', ')}.`;
}
