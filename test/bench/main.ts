// npm run bench -- [suite ...] [--scale 0.1] [--mode cluster] [--seed 7] [--only PATTERN] [--all]
import { randomInt } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { InvalidArgumentError, program } from 'commander';
import startStores from '../cluster/support/start-stores.js';
import stopStores from '../cluster/support/stop-stores.js';
import type { Suite } from './suite.ts';

const available = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));

program
  .argument('[suites...]', `by default all: ${available.join(', ')}`, (name, names: string[] = []) => {
    if (!available.includes(name)) throw new InvalidArgumentError(`Choose from ${available.join(', ')}.`);
    return [...names, name];
  })
  .option('--scale <factor>', 'multiplies the sizes of the inputs', Number, 1)
  .option('--mode <mode>', 'embedded or cluster', 'embedded')
  .option('--seed <number>', 'fixes the generated inputs of wide and stalls', Number, randomInt(1, 100_000))
  .option(
    '--only <pattern>',
    'in wide, stalls and models, only the measures whose names match',
    (text) => new RegExp(text),
    /./,
  )
  .option('--all', 'in wide, prints a row for every call')
  .parse();

const isCluster = program.opts().mode === 'cluster';
if (isCluster) await startStores();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
try {
  for (const name of program.args.length > 0 ? program.args : available) {
    console.log(`\n## ${name}\n\n| Measure | Result |\n|---|---|`);
    const suite: Suite = (await import(`./suites/${name}.ts`)).default;
    await suite({ ...program.opts(), report: (measure, result) => console.log(`| ${measure} | ${result} |`) });
  }
} finally {
  if (isCluster) await stopStores();
}
