// Tries to break each promise of docs/security.md, and prints what held.
import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option, program } from 'commander';
import { withBuildCopy } from './build-copy.ts';
import { SAFEGUARDS } from './safeguards.ts';
import { soak } from './soak.ts';
import type { Mode } from './stage.ts';
import { trial, trialWithout } from './trial.ts';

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
  .addOption(
    new Option(
      '--without [safeguards...]',
      'takes each out of a copy of the build, and expects its check to fail',
    ).choices(Object.keys(SAFEGUARDS)),
  )
  .parse()
  .opts();

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
process.setMaxListeners(0);

const results: boolean[] = [];
if (options.without) {
  for (const name of options.without === true ? Object.keys(SAFEGUARDS) : options.without) {
    const { check, ...patch } = SAFEGUARDS[name];
    console.log(`\n## Without ${name}, seed ${seed}\n`);
    results.push(await withBuildCopy([patch], () => trialWithout(check, seed)));
  }
} else {
  for (const one of (mode === 'both' ? ['embedded', 'cluster'] : [mode]) as Mode[]) {
    console.log(`\n## ${one}, seed ${seed}\n`);
    const run = () => (options.soak ? soak(one, seed, options.soak) : trial(one, seed, faults));
    results.push(await withBuildCopy([], run));
  }
}
const passed = results.every(Boolean);
console.log(passed ? '\nPassed.' : '\nFAILED.');
process.exit(passed ? 0 : 1);
