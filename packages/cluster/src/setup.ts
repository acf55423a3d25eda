import { randomBytes } from 'node:crypto';
import {
  aggregate,
  ConfigurationError,
  createVault,
  INSTALLATION,
  isProblem,
  streamName,
  systemOrigin,
  type EventLog,
} from '@bpms/kernel';

export const SETUP_STREAM = streamName('cluster', INSTALLATION);

type SetupEvent = { type: 'RootSecretSealed'; sealed: string } | { type: 'MigrationStarted' | 'MigrationFinished' };

interface Setup {
  sealed?: string;
  migrating: boolean;
}

export interface ClusterSetup {
  /** The installation's secret. The first process to ask makes it, and all the others get that one. */
  rootSecret(): Promise<Buffer>;
  existingSecret(): Promise<Buffer | undefined>;
  /** Gives an empty cluster another installation's secret, or resumes doing so. No service starts until it finishes. */
  startMigration(rootSecret: Buffer): Promise<void>;
  finishMigration(): Promise<void>;
}

export function clusterSetup(log: EventLog, masterKey: Buffer): ClusterSetup {
  const vault = createVault(log, masterKey, 'cluster');
  const setups = aggregate<Setup, SetupEvent>(log, {
    initial: () => ({ migrating: false }),
    evolve: (setup, event) =>
      event.type === 'RootSecretSealed'
        ? { ...setup, sealed: event.sealed }
        : { ...setup, migrating: event.type === 'MigrationStarted' },
  });
  const execute = (decide: (setup: Setup) => SetupEvent[]): Promise<Setup> =>
    setups.execute(SETUP_STREAM, systemOrigin(INSTALLATION), decide);

  const stored = async (): Promise<string | undefined> => (await setups.load(SETUP_STREAM)).state.sealed;

  async function unseal(sealed: string): Promise<Buffer> {
    const opened = await vault.open(SETUP_STREAM, sealed).catch((error: unknown) => {
      if (isProblem(error, 'core.unavailable')) throw error;
      throw new ConfigurationError('BPMS_AGENT_ENCRYPTION_KEY is not the key that this cluster was set up with.');
    });
    return Buffer.from(opened, 'base64');
  }

  async function propose(secret: Buffer, ...more: SetupEvent[]): Promise<{ secret: Buffer; migrating: boolean }> {
    // Sealing with a wrong master key would leave a data key of its own in the log.
    const sealed = (await stored()) ?? (await vault.seal(SETUP_STREAM, secret.toString('base64')));
    const setup = await execute((setup) => (setup.sealed ? [] : [{ type: 'RootSecretSealed', sealed }, ...more]));
    return { secret: await unseal(setup.sealed ?? sealed), migrating: setup.migrating };
  }

  return {
    async rootSecret() {
      const { secret, migrating } = await propose(randomBytes(32));
      if (migrating)
        throw new ConfigurationError('A migration into this cluster is unfinished. Run bpms migrate to its end.');
      return secret;
    },
    async existingSecret() {
      const sealed = await stored();
      return sealed === undefined ? undefined : unseal(sealed);
    },
    async startMigration(rootSecret) {
      const { secret, migrating } = await propose(rootSecret, { type: 'MigrationStarted' });
      if (!migrating || !secret.equals(rootSecret)) {
        throw new ConfigurationError(
          'This cluster already holds an installation. Use empty stores or another BPMS_CLUSTER_PREFIX.',
        );
      }
    },
    async finishMigration() {
      await execute(() => [{ type: 'MigrationFinished' }]);
    },
  };
}
