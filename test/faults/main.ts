// Tries to break each promise of docs/security.md, and prints what held.
import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option, program } from 'commander';
import { withBuildCopy } from './build-copy.ts';
import { soak } from './soak.ts';
import type { Mode } from './stage.ts';
import { trial } from './trial.ts';

function amount(text: string) {
  if (!(Number(text) >= 0)) throw new InvalidArgumentError('Give a number.');
  return Number(text);
}

const { seed, mode, faults, ...options } = program
  .name('npm run test:faults --')
  .option('--seed <number>', 'decides the faults and what the clients do', amount, randomInt(1_000_000))
  .addOption(new Option('--mode <mode>').choices(['embedded', 'cluster', 'both']).default('both'))
  .option('--faults <count>', 'in each mode', amount, 23)
  .option('--soak <minutes>', 'runs without faults, and watches memory and sockets', amount)
  .parse()
  .opts();

const results: boolean[] = [];
for (const one of (mode === 'both' ? ['embedded', 'cluster'] : [mode]) as Mode[]) {
  console.log(`\n## ${one}, seed ${seed}\n`);
  results.push(
    await withBuildCopy([], () => (options.soak ? soak(one, seed, options.soak) : trial(one, seed, faults))),
  );
}
console.log(results.every(Boolean) ? '\nEverything held.' : '\nFAILED.');
process.exit(results.every(Boolean) ? 0 : 1);
