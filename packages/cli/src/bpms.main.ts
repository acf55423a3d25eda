#!/usr/bin/env node
import { ConfigurationError, isProblem, SERVICES, type ServiceName } from '@bpms/kernel';
import { Argument, program } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

program.name('bpms').description(manifest.description).version(manifest.version);

// Each command loads its code when it runs, so that the others start at once.
program
  .command('start')
  .description('run the platform in one process, or one service of a cluster')
  .addArgument(new Argument('[service]').choices(SERVICES))
  .action(async (service?: ServiceName) => (await import('./start.ts')).start(service));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ConfigurationError || isProblem(error))) throw error;
  console.error(isProblem(error) ? `${error.message} (${error.code})` : error.message);
  process.exit(1);
}
