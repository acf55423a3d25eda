import { assemble } from '@bpms/assembly';
import { createLogger } from '@bpms/kernel';
import { loadSettings } from './load-settings.ts';
import { openPorts } from './open-ports.ts';

/** The way back in for an operator who has the stores but no password. */
export async function resetPassword(email: string, { tenant }: { tenant: string }): Promise<void> {
  const settings = loadSettings();
  const logger = createLogger(settings);
  const ports = await openPorts(settings, logger);
  const password = await assemble(ports, settings, logger)
    .identity.recover(tenant, email)
    .finally(() => ports.close());
  console.log(`One-time password, shown only now: ${password}`);
}
