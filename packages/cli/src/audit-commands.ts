import { Option, type Command } from 'commander';
import { lazy } from './lazy.ts';
import { endWithReader } from './terminal.ts';

const TENANT = ['--tenant <id>', 'for the operator: another tenant, or _installation'] as const;
const DIRECT = ['--direct', 'read the store, with no service running and no sign-in'] as const;

function withRange(command: Command): Command {
  return command
    .option('--from <sequence>', 'the first record')
    .option('--to <sequence>', 'the last record')
    .option('--since <time>')
    .option('--until <time>');
}

export function addAuditCommands(program: Command): void {
  const audit = program
    .command('audit')
    .description('search, follow, export, replay and verify the audit log')
    .enablePositionalOptions()
    .hook('preAction', endWithReader);
  const tool = (name: string, toolName: string, description: string): Command =>
    audit
      .command(`${name} [input...]`)
      .description(description)
      .helpOption(false)
      .allowUnknownOption()
      .action(async (input: string[]) => (await import('./call.ts')).call(toolName, input));

  tool('search', 'audit_search', 'search the records, newest first');
  tool('timeline', 'audit_timeline', 'tell who did something, through which token, model and approval');
  tool('authorities', 'audit_authorities', 'show what a user held at a moment');
  tool('projections', 'projection_list', 'list the read models and their lag');
  tool('rebuild', 'projection_rebuild', 'rebuild a read model from the log, compare and swap');

  audit
    .command('tail')
    .description('print records as they are written, and reconnect with no gap')
    .option('--from <sequence>', 'the first record')
    .option(...TENANT)
    .action(lazy(async () => (await import('./audit-streams.ts')).tail));

  withRange(audit.command('replay [file]'))
    .description('print a range again, or append it to a file from where that ends')
    .option('--topic <name>', 'send it to the Kafka topic <prefix>.replay.<name>')
    .option(...TENANT)
    .action(lazy(async () => (await import('./audit-streams.ts')).replay));

  audit
    .command('export [file]')
    .description('write the whole log with its signed checkpoints')
    .addOption(new Option('--format <format>').choices(['ndjson', 'csv']).default('ndjson'))
    .option(...TENANT)
    .option(...DIRECT)
    .action(lazy(async () => (await import('./audit-evidence.ts')).exportLog));

  audit
    .command('key')
    .description('print the public key that verifies checkpoints')
    .option(...DIRECT)
    .action(lazy(async () => (await import('./audit-evidence.ts')).printKey));

  audit
    .command('verify [file]')
    .description('verify an export offline or, without a file, the log itself; exits with 0 or 1')
    .option('--key <pem>', 'the public key, or its file')
    .option('--checkpoints <file>', 'checkpoints kept outside the installation')
    .option(...TENANT)
    .option(...DIRECT)
    .action(lazy(async () => (await import('./audit-evidence.ts')).verify));
}
