import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SERVICES, type ServiceName } from '@bpms/kernel';
import type { DeploymentOptions } from '../support/deployment.ts';
import { freePort, spawnBpms, whenReady, type BpmsProcess, type Env } from '../support/process.ts';
import { roundRobinProxy } from './support/proxy.ts';
import { newInstallation, wipe } from './support/stores.ts';

const DOUBLE = fileURLToPath(new URL('../eventstore/double/main.ts', import.meta.url));
const REPLICAS: ServiceName[] = [
  'gateway',
  'gateway',
  'agent-runner',
  'agent-runner',
  'tool-executor',
  'operations-worker',
  'audit-projector',
];

export interface Replica {
  service: ServiceName;
  port: number;
  url: string;
  /** Its latest process. */
  process?: BpmsProcess;
  /** The proxy passes it over, as a load balancer does with a gateway that is starting or about to stop. */
  isOutOfRotation?: boolean;
}

/** A double in a process of its own, by default on any free port. */
export async function spawnDouble(folder: string, port = 0) {
  const child = spawn(process.execPath, ['--import', 'tsx', DOUBLE, join(folder, 'eventstore.db'), String(port)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    exited.then(() => Promise.reject(new Error('The double ended.'))),
  ]);
  return { url: String(line).trim(), pid: child.pid, stop: async () => void (child.kill('SIGKILL'), await exited) };
}

/** The server that the run was given, or else a double in a process of its own. */
async function eventStore(folder: string) {
  if (process.env.BPMS_TEST_EVENTSTORE_URL)
    return { url: process.env.BPMS_TEST_EVENTSTORE_URL, stop: async () => undefined };
  return spawnDouble(folder);
}

/** Each service in processes of its own, with two gateways behind a round-robin proxy and two runners. */
export async function clusterDeployment(options: DeploymentOptions) {
  const replicas: Replica[] = [];
  const everStarted: BpmsProcess[] = [];
  const running = (service?: ServiceName) =>
    replicas.filter((replica) => replica.process?.isRunning() && (!service || replica.service === service));
  const log = await eventStore(options.folder);
  const proxy = await roundRobinProxy(() =>
    running('gateway').flatMap(({ port, isOutOfRotation }) => (isOutOfRotation ? [] : port)),
  );
  const env: Env = { BPMS_PUBLIC_URL: proxy.url, ...newInstallation(log.url), ...options.env };

  /** The replica runs from the next `start`. */
  async function addReplica(service: ServiceName) {
    const port = await freePort();
    replicas.push({ service, port, url: `http://127.0.0.1:${port}` });
  }
  for (const service of options.replicas ?? REPLICAS) await addReplica(service);

  function launch(replica: Replica) {
    replica.process = spawnBpms(['start', replica.service], { ...env, BPMS_PORT: String(replica.port) });
    everStarted.push(replica.process);
  }

  async function kill(signal: NodeJS.Signals, service?: ServiceName) {
    await Promise.all(running(service).map((replica) => replica.process.stop(signal)));
  }

  return {
    url: proxy.url,
    env,
    running,
    addReplica,
    launch,
    pids: () => running().map((replica) => replica.process.child.pid),
    output: () => everStarted.map((server) => server.output()).join(''),
    kill,
    async start(changes?: Env, services: readonly ServiceName[] = SERVICES) {
      Object.assign(env, changes);
      const wanted = replicas.filter(({ service }) => services.includes(service));
      wanted.filter(({ process }) => !process?.isRunning()).forEach(launch);
      // One at a time, since asking costs the processes that are still starting.
      for (const { process, url } of wanted) await whenReady(process, url);
    },
    async close() {
      await kill('SIGKILL');
      await Promise.all([proxy.close(), log.stop(), wipe(env.BPMS_CLUSTER_PREFIX)]);
    },
  };
}

export type ClusterDeployment = Awaited<ReturnType<typeof clusterDeployment>>;
