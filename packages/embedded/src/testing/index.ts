import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger, Ports } from '@bpms/kernel';
import { pino } from 'pino';
import { openEmbedded } from '../open-embedded.ts';

export const silentLogger: Logger = pino({ level: 'silent' });

/** The real embedded adapters in a new folder, which `close` deletes. They need a build, for their workers. */
export async function temporaryPorts(logger = silentLogger): Promise<Ports & { dataDir: string }> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bpms-ports-'));
  const ports = await openEmbedded({ dataDir, logger });
  return {
    ...ports,
    dataDir,
    async close() {
      await ports.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
