import { rm } from 'node:fs/promises';
import { dataFiles } from '@bpms/embedded';
import { LEASE_MS, type Stage } from '../stage.ts';
import { fullDisk, pauseProcess, type Fault } from './fault.ts';

export function embeddedFaults({ bpms }: Stage): Fault[] {
  const victim = 'the server';
  const restart = (name: string, signal: NodeJS.Signals, meanwhile?: () => Promise<void>): Fault => ({
    name,
    victim,
    async inflict() {
      await bpms.kill(signal);
      await meanwhile?.();
      await bpms.start();
    },
  });
  const kill = restart('kill the server', 'SIGKILL');
  return [
    kill,
    kill,
    restart('stop the server', 'SIGTERM'),
    restart('kill the server and delete its read models', 'SIGKILL', () =>
      rm(dataFiles(bpms.env.BPMS_DATA_DIR).readStore, { recursive: true }),
    ),
    { name: 'pause the server past its leases', victim, inflict: () => pauseProcess(bpms.pids()[0], LEASE_MS + 500) },
    ...fullDisk(victim, () => bpms.pids()[0]),
  ];
}
