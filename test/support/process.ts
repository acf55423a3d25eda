import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { until } from './wait.ts';

export const BPMS = fileURLToPath(new URL('../../dist/bpms.js', import.meta.url));
export type Env = Record<string, string | undefined>;

/** Below the range that the system hands to outgoing connections, so none takes it before the server does. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_000);
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => false)) return once(probe.close(), 'close').then(() => port);
  }
}

/** Runs the built command, or the copy that BPMS_TEST_BUILD names, with nothing of this machine's environment but its PATH. */
export function spawnBpms(
  args: string[],
  env: Env,
  { cwd = tmpdir(), script = process.env.BPMS_TEST_BUILD ?? BPMS } = {},
) {
  const child = spawn(process.execPath, [script, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  return {
    child,
    exited,
    output: () => output,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
export type BpmsProcess = ReturnType<typeof spawnBpms>;

/** Runs a command to its end. */
export async function runBpms(args: string[], env: Env = {}, input = '') {
  const run = spawnBpms(args, env);
  run.child.stdin.end(input);
  return { code: await run.exited, output: run.output() };
}

/** Waits for a server's readiness, and fails with its output if it ends first. */
export async function whenReady(server: BpmsProcess, url: string) {
  await until(async () => !server.isRunning() || (await fetch(`${url}/readyz`)).ok, 120_000);
  if (!server.isRunning()) throw new Error(`The server ended:\n${server.output()}`);
}
