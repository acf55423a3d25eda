import type { Logger, Ports, ServiceName, Settings } from '@bpms/kernel';
import { ConfigurationError } from '@bpms/kernel';
import { z } from 'zod';

const CLUSTER_VARIABLES = ['BPMS_EVENTSTORE_URL', 'BPMS_KAFKA_BROKERS', 'BPMS_MONGODB_URL'];

export function readMode(settings: Settings): Ports['mode'] {
  const missing = CLUSTER_VARIABLES.filter((name) => !settings.env(name, z.string().optional()));
  if (missing.length === CLUSTER_VARIABLES.length) return 'embedded';
  if (missing.length === 0) return 'cluster';
  throw new ConfigurationError(`A cluster needs all three stores. Set ${missing.join(' and ')} too.`);
}

export function readDataDir(settings: Settings): string {
  return settings.env('BPMS_DATA_DIR', z.string().default('.bpms'));
}

export async function openPorts(settings: Settings, logger: Logger, service?: ServiceName): Promise<Ports> {
  if (readMode(settings) === 'cluster')
    return (await import('@bpms/cluster')).openCluster({ settings, logger, service });
  if (service)
    throw new ConfigurationError(`Starting one service needs a cluster. Set ${CLUSTER_VARIABLES.join(', ')}.`);
  return (await import('@bpms/embedded')).openEmbedded({ dataDir: readDataDir(settings), logger });
}
