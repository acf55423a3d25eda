import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openCluster } from '@bpms/cluster';
import { silentLogger } from '@bpms/embedded/testing';
import { createSettings, type Ports } from '@bpms/kernel';
import { startDouble } from '../../eventstore/double/server.ts';
import { newInstallation, wipe } from './stores.ts';

/** A double in this process, on a folder that `stop` deletes. */
export async function temporaryDouble(options?: Parameters<typeof startDouble>[1]) {
  const folder = await mkdtemp(join(tmpdir(), 'bpms-double-'));
  const file = join(folder, 'events.db');
  const double = await startDouble(file, options);
  return { ...double, file, halt: double.stop, stop: () => double.stop().then(() => rm(folder, { recursive: true })) };
}

/** An empty installation. Each `open` stands for one more of its processes. */
export async function emptyCluster() {
  const double = process.env.BPMS_TEST_EVENTSTORE_URL ? undefined : await temporaryDouble();
  const env = newInstallation(process.env.BPMS_TEST_EVENTSTORE_URL ?? double.url);
  const opened: Ports[] = [];
  return {
    env,
    prefix: env.BPMS_CLUSTER_PREFIX,
    async open(overrides: Record<string, string> = {}) {
      const ports = await openCluster({
        settings: createSettings({ ...env, ...overrides }),
        logger: silentLogger,
        service: 'test',
      });
      opened.push(ports);
      return ports;
    },
    async close() {
      await Promise.all(opened.map((ports) => ports.close()));
      await Promise.all([wipe(env.BPMS_CLUSTER_PREFIX), double?.stop()]);
    },
  };
}
