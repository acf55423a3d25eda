import { randomBytes } from 'node:crypto';
import {
  aggregate,
  ConfigurationError,
  INSTALLATION,
  streamName,
  systemOrigin,
  type EventLog,
  type Vault,
} from '@bpms/kernel';

interface RootSecretSealed {
  type: 'RootSecretSealed';
  sealed: string;
}

export const ROOT_SECRET_STREAM = streamName('rootsecret', INSTALLATION);

/** The installation's secret. The first process to ask stores `proposed`, and all the others get that one. */
export async function agreeOnRootSecret(
  log: EventLog,
  vault: Vault,
  proposed: Buffer = randomBytes(32),
): Promise<Buffer> {
  const secrets = aggregate<string, RootSecretSealed>(log, { initial: () => '', evolve: (_, { sealed }) => sealed });
  const sealed = await vault.seal(ROOT_SECRET_STREAM, proposed.toString('base64'));
  const stored = await secrets.execute(ROOT_SECRET_STREAM, systemOrigin(INSTALLATION), (existing) =>
    existing ? [] : [{ type: 'RootSecretSealed', sealed }],
  );
  const secret = await vault.open(ROOT_SECRET_STREAM, stored).catch(() => {
    throw new ConfigurationError('BPMS_AGENT_ENCRYPTION_KEY is not the key that this cluster was set up with.');
  });
  return Buffer.from(secret, 'base64');
}
