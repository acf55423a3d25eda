import { join } from 'node:path';
import type { ServiceName } from '@bpms/kernel';
import { freePort, spawnBpms, whenReady, type BpmsProcess, type Env } from './process.ts';

/** The running product, in either mode. */
export interface Deployment {
  /** In a cluster, a round-robin proxy before the gateways. */
  url: string;
  /** What the processes were started with, for commands that open the same stores. */
  env: Env;
  pids(): number[];
  /** All that the processes have printed. */
  output(): string;
  /** Ends every process of the service (by default of all; the embedded mode has only one) with the signal. */
  kill(signal: NodeJS.Signals, service?: ServiceName): Promise<void>;
  /** Starts the processes that are not running, on the same stores and ports, with any changed variables. */
  start(changes?: Env): Promise<void>;
  /** Ends the processes and lets go of their stores. */
  close(): Promise<void>;
}

export interface DeploymentOptions {
  /** An empty folder of the installation's own. */
  folder: string;
  env: Env;
  /** A cluster's processes, in place of the usual seven. */
  replicas?: readonly ServiceName[];
}

export async function embeddedDeployment(options: DeploymentOptions): Promise<Deployment> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = { BPMS_PORT: String(port), BPMS_DATA_DIR: join(options.folder, 'data'), ...options.env };
  const servers: BpmsProcess[] = [];
  const kill = async (signal: NodeJS.Signals) => void (await servers.at(-1)?.stop(signal));
  return {
    url,
    env,
    pids: () => servers.filter((server) => server.isRunning()).map(({ child }) => child.pid!),
    output: () => servers.map((server) => server.output()).join(''),
    kill,
    async start(changes) {
      Object.assign(env, changes);
      if (!servers.at(-1)?.isRunning()) servers.push(spawnBpms(['start'], env));
      await whenReady(servers.at(-1)!, url);
    },
    close: () => kill('SIGKILL'),
  };
}
