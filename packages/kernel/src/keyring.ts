import { createHmac, randomBytes } from 'node:crypto';
import { aggregate } from './aggregate.ts';
import { INSTALLATION, streamName, systemOrigin } from './events.ts';
import type { EventLog } from './ports/event-log.ts';
import { ConfigurationError, ifErased } from './problem.ts';
import { seal, unseal } from './sealing.ts';

/** Tenants' secrets, and a cluster's own. They are apart so that a migration can copy the one beside the other. */
export const RINGS = ['secrets', 'cluster'] as const;
export type Ring = (typeof RINGS)[number];

/** Data keys by id, the newest last. */
export type DataKeys = Map<string, Buffer>;

/**
 * Secrets are sealed with a data key, which the log holds wrapped in an erasable stream of each master key.
 * So rotation wraps it once more and later erases the old wrapping, and no secret is sealed again.
 */
export interface Keyring {
  /** With `create`, a master key that has no data key gets one. Rejects with `core.stream-erased` for a retired one. */
  dataKeys(masterKey: Buffer, create?: boolean): Promise<DataKeys>;
  /** How many data keys there are, and how many of them this master key opens. It writes nothing. */
  coverage(masterKey: Buffer | undefined): Promise<{ stored: number; opened: number }>;
  /** Lets `next` open all that `current` does. */
  share(current: Buffer, next: Buffer): Promise<void>;
  /** Erases the wrappings of the other master keys, where this one opens all that they do. Resolves with their count. */
  retireOthers(current: Buffer): Promise<number>;
}

type DataKeyWrapped = { type: 'DataKeyWrapped'; id: string; wrapped: string };

const fingerprint = (key: Buffer): string => createHmac('sha256', key).update('fingerprint').digest('hex').slice(0, 24);

export function keyring(log: EventLog, ring: Ring): Keyring {
  const origin = systemOrigin(INSTALLATION);
  const knownStream = streamName('masterkeys', INSTALLATION, ring);
  const streamOf = (masterKey: Buffer): string => streamName('datakeys', INSTALLATION, ring, fingerprint(masterKey));
  const wrappings = aggregate<Map<string, string>, DataKeyWrapped>(log, {
    initial: () => new Map(),
    evolve: (keys, { id, wrapped }) => keys.set(id, wrapped),
  });
  const known = aggregate<string[], { type: 'MasterKeyUsed'; stream: string }>(log, {
    initial: () => [],
    evolve: (streams, { stream }) => [...streams, stream],
  });

  async function wrap(
    masterKey: Buffer,
    missing: (held: ReadonlyMap<string, string>) => [string, Buffer][],
  ): Promise<void> {
    const stream = streamOf(masterKey);
    await known.execute(knownStream, origin, (streams) =>
      streams.includes(stream) ? [] : [{ type: 'MasterKeyUsed', stream }],
    );
    await wrappings.execute(stream, origin, (held) =>
      missing(held).map(([id, key]) => ({
        type: 'DataKeyWrapped',
        id,
        wrapped: seal(masterKey, id, key.toString('base64')),
      })),
    );
  }

  async function dataKeys(masterKey: Buffer, create = false): Promise<DataKeys> {
    const { state } = await wrappings.load(streamOf(masterKey));
    if (state.size > 0 || !create) {
      return new Map([...state].map(([id, wrapped]) => [id, Buffer.from(unseal(masterKey, id, wrapped), 'base64')]));
    }
    await wrap(masterKey, (held) => (held.size > 0 ? [] : [[randomBytes(6).toString('hex'), randomBytes(32)]]));
    return dataKeys(masterKey);
  }

  /** The ids of the data keys that each master key wraps, by its stream. A retired one has none. */
  async function heldIds(): Promise<Map<string, string[]>> {
    const held = new Map<string, string[]>();
    for (const stream of (await known.load(knownStream)).state) {
      const wrapping = await wrappings.load(stream).catch(ifErased(() => undefined));
      held.set(stream, [...(wrapping?.state.keys() ?? [])]);
    }
    return held;
  }

  return {
    dataKeys,

    async coverage(masterKey) {
      const held = await heldIds();
      const own = masterKey && held.get(streamOf(masterKey));
      return { stored: new Set([...held.values()].flat()).size, opened: own?.length ?? 0 };
    },

    async share(current, next) {
      const { state: streams } = await known.load(knownStream);
      if (streams.length > 0 && !streams.includes(streamOf(current))) {
        throw new ConfigurationError('BPMS_AGENT_ENCRYPTION_KEY is not a key that this installation has used.');
      }
      // Made now if there is none, or replicas on the two keys could each make their own.
      const keys = await dataKeys(current, ring === 'secrets');
      if (keys.size > 0) await wrap(next, (held) => [...keys].filter(([id]) => !held.has(id)));
    },

    async retireOthers(current) {
      const own = await dataKeys(current);
      let retired = 0;
      for (const [stream, ids] of await heldIds()) {
        if (stream === streamOf(current) || ids.length === 0 || ids.some((id) => !own.has(id))) continue;
        await log.erase(stream);
        retired++;
      }
      return retired;
    },
  };
}
