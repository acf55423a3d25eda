import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

const START_MS = 180_000;

export interface Server {
  address: string;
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
  const child = execa(command, args, { stdout: { file: log }, stderr: { file: log, append: true }, buffer: false, reject: false });
  let ended = false;
  const exit = child.then(() => (ended = true));
  const stop = async (): Promise<void> => {
    child.kill('SIGKILL');
    await exit;
    await rm(folder, { recursive: true, force: true });
  };

  for (const deadline = Date.now() + START_MS; ; await sleep(100)) {
    const output = await readFile(log, 'utf8').catch(() => '');
    if (output.includes(ready)) return { address, stop };
    if (ended || Date.now() > deadline) {
      await stop();
      throw new Error(`${name} did not start with ${command}.\n${output.slice(-4000)}`);
    }
  }
}
