#!/usr/bin/env node
import { ConfigurationError, isProblem, SERVICES } from '@bpms/kernel/basics';
import { Argument, program } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAuditCommands } from './audit-commands.ts';
import { lazy } from './lazy.ts';
import { printable } from './terminal.ts';

program.name('bpms').description(manifest.description).version(manifest.version).enablePositionalOptions();

program
  .command('start')
  .description('run the platform in one process, or one service of a cluster')
  .addArgument(new Argument('[service]').choices(SERVICES))
  .action(lazy(async () => (await import('./start.ts')).start));

program
  .command('init')
  .description('choose a model provider, and write it and a master key to bpms.env')
  .option('--provider <name>', 'anthropic, openai, gemini or ollama')
  .option('--model <name>')
  .option('--base-url <url>')
  .action(lazy(async () => (await import('./init.ts')).init));

program
  .command('doctor')
  .description('name what is wrong with the configuration, the stores or the provider')
  .option('--token <jwt>', 'explain whether an OIDC access token is accepted; "-" reads it from standard input')
  .action(lazy(async () => (await import('./doctor.ts')).doctor));

program
  .command('demo')
  .description('ask a throw-away installation one question')
  .option('--stay', 'keep it running, to look around in the browser')
  .action(lazy(async () => (await import('./demo.ts')).demo));

program
  .command('reset-password <email>')
  .description('give a user a one-time password, straight in the stores; stop an embedded server first')
  .option('--tenant <id>', "the user's tenant", 'default')
  .action(lazy(async () => (await import('./reset-password.ts')).resetPassword));

program
  .command('migrate')
  .description('copy a stopped embedded installation into an empty cluster')
  .action(lazy(async () => (await import('./migrate.ts')).migrate));

program
  .command('login')
  .description('sign in, and keep the session for the other commands')
  .option('--url <url>', 'the gateway')
  .option('--email <email>')
  .option('--tenant <id>', 'your tenant', 'default')
  .action(lazy(async () => (await import('./login.ts')).login));

program
  .command('logout')
  .description('sign out')
  .action(lazy(async () => (await import('./login.ts')).logout));

program
  .command('chat [message...]')
  .description('talk to the agent, or send it one message')
  .option('--conversation <uuid>', 'continue this conversation')
  .action(lazy(async () => (await import('./chat.ts')).chat));

program
  .command('tools')
  .description('list the tools that you may call')
  .action(lazy(async () => (await import('./call.ts')).listTools));

program
  .command('call <tool> [input...]')
  .description('call a tool; "bpms call <tool> --help" lists its fields')
  .passThroughOptions()
  .action(lazy(async () => (await import('./call.ts')).call));

program
  .command('approve [confirmationId]')
  .description('approve or decline the destructive calls that await you')
  .action(lazy(async () => (await import('./approve.ts')).approve));

program
  .command('mcp')
  .description('serve MCP on standard input and output, with the MCP access token in BPMS_TOKEN')
  .option('--url <url>', 'the gateway')
  .option('--toolsets <names>', 'only these toolsets, separated by commas')
  .option('--read-only', 'only the tools that change nothing')
  .action(lazy(async () => (await import('./mcp-bridge.ts')).mcpBridge));

program
  .command('run <prompt...>')
  .description('start a background run on an app')
  .option('--app <appId>')
  .option('--continue <agentId>', 'send a follow-up to this run')
  .option('--model <name>')
  .option('--reasoning-effort <effort>', 'none, low, medium or high')
  .option('--permission <permission>', 'read_only or allow_edits')
  .option('--branch <name>', 'a permitted branch; repeat it for more', (name, all: string[] = []) => [...all, name])
  .option('--webhook <url>', 'called when the run ends')
  .option('--user-email <email>', 'the member whose provider key to use')
  .option('--idempotency-key <key>', 'a repeat with the same key starts nothing')
  .option('--wait', 'print the answer, and fail if the run does')
  .action(lazy(async () => (await import('./run.ts')).run));

program
  .command('sample-data')
  .description('add generated filings, tasks, reports, roles and users to your tenant')
  .option('--filings <count>', 'how many filings', '200')
  .action(lazy(async () => (await import('./sample-data.ts')).sampleData));

addAuditCommands(program);

program
  .command('backup <folder>')
  .description('copy the embedded data to a new folder, also while the server runs')
  .action(lazy(async () => (await import('./backup.ts')).backup));

program
  .command('restore <folder>')
  .description('fill an empty BPMS_DATA_DIR from a backup')
  .action(lazy(async () => (await import('./backup.ts')).restore));

try {
  await program.parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof ConfigurationError || isProblem(error) || isSystemError)) throw error;
  console.error(printable(isProblem(error) ? `${error.message} (${error.code})` : error.message));
  process.exit(1);
}
