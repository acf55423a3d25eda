import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

const START_MS = 180_000;

export interface Server {
  address: string;
  pid(): number | undefined;
  /** Kills the server, and starts it again on the same data and address. */
  restart(): Promise<void>;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}

interface Launch {
  address: string;
  command: string;
  args: string[];
  /** What the server logs once it takes requests. */
  ready: string;
}

/** Runs a server on a fresh data folder, which `prepare` may fill first. It ends with this process at the latest. */
export async function startServer(name: string, prepare: (folder: string) => Promise<Launch>): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), `bpms-${name}-`));
  const log = join(folder, 'output.log');
  const { address, command, args, ready } = await prepare(folder);
  let server: { pid?: number; kill(): Promise<unknown> } | undefined;

  async function stop(): Promise<void> {
    await server?.kill();
    await rm(folder, { recursive: true, force: true });
  }

  async function restart(): Promise<void> {
    await server?.kill();
    await rm(log, { force: true });
    const toLog = { file: log, append: true };
    const child = execa(command, args, { stdout: toLog, stderr: toLog, buffer: false, reject: false });
    let ended = false;
    const exit = child.then(() => (ended = true));
    server = { pid: child.pid, kill: () => (child.kill('SIGKILL'), exit) };

    for (const deadline = Date.now() + START_MS; ; await sleep(100)) {
      const output = await readFile(log, 'utf8').catch(() => '');
      if (output.includes(ready)) return;
      if (ended || Date.now() > deadline) {
        await stop();
        throw new Error(`${name} did not start with ${command}.\n${output.slice(-4000)}`);
      }
    }
  }

  await restart();
  return { address, pid: () => server?.pid, restart, stop };
}
