import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICES, type ServiceName } from '@bpms/kernel';
import type { Replica } from '../../cluster/deployment.ts';
import { until } from '../../support/wait.ts';
import type { Stage } from '../stage.ts';
import type { Store } from '../stores.ts';
import { fullDisk, lostAnswers, pauseProcess, type Fault } from './fault.ts';

/** Longer than a Kafka session, a projector's lease and the wait for a heartbeat. */
const PAUSE_MS = 8500;
const START_MS = 300_000;

/** As a supervisor and a load balancer would: a process that meets a missing store at start-up exits, and is started again. */
export async function bringBack({ bpms }: Stage, replica: Replica) {
  replica.isOutOfRotation = true;
  await until(async () => {
    if (!replica.process.isRunning()) bpms.launch(replica);
    return (await fetch(`${replica.url}/readyz`)).ok;
  }, START_MS);
  replica.isOutOfRotation = false;
}

function serviceFaults(stage: Stage, service: ServiceName): Fault[] {
  const replicas = stage.bpms.running(service);
  return [
    {
      name: `kill one ${service}`,
      victim: service,
      async inflict(random) {
        const replica = random.pick(replicas);
        await replica.process.stop('SIGKILL');
        await bringBack(stage, replica);
      },
    },
    {
      name: `pause one ${service} past its leases`,
      victim: service,
      inflict: (random) => pauseProcess(random.pick(replicas).process.child.pid, PAUSE_MS),
    },
  ];
}

function storeFaults({ name: victim, relay, restart }: Store): Fault[] {
  return [
    { name: `kill ${victim}`, victim, inflict: restart },
    lostAnswers(victim, relay),
    {
      name: `cut off ${victim}`,
      victim,
      async inflict(random) {
        relay.close();
        await sleep(random.between(500, PAUSE_MS));
        await relay.open();
      },
    },
  ];
}

export function clusterFaults(stage: Stage): Fault[] {
  const { all, log } = stage.stores;
  return [
    ...SERVICES.flatMap((service) => serviceFaults(stage, service)),
    ...all.flatMap(storeFaults),
    ...fullDisk(log.name, log.pid),
  ];
}
