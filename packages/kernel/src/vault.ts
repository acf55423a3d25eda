import { z } from 'zod';
import { keyring, type DataKeys, type Ring } from './keyring.ts';
import type { EventLog } from './ports/event-log.ts';
import { defineProblems, ifErased } from './problem.ts';
import { seal, unseal } from './sealing.ts';
import type { Settings } from './settings.ts';

/** Seals tenants' secrets under the master key. The context names the tenant and the use, and binds the secret to them. */
export interface Vault {
  /** Rejects with `vault.no-master-key`. */
  seal(context: string, text: string): Promise<string>;
  /** Rejects with `vault.cannot-open`. */
  open(context: string, sealed: string): Promise<string>;
}

const problem = defineProblems({ 'vault.no-master-key': 409, 'vault.cannot-open': 503 });

const masterKeySchema = z
  .string()
  .regex(/^[A-Za-z0-9+/]{43}=$/, 'Expected base64 of exactly 32 bytes, for example from: openssl rand -base64 32')
  .transform((text) => Buffer.from(text, 'base64'));

export function readMasterKey(settings: Settings): Buffer | undefined {
  return settings.env('BPMS_AGENT_ENCRYPTION_KEY', masterKeySchema.optional());
}

export function createVault(log: EventLog, masterKey: Buffer | undefined, ring: Ring = 'secrets'): Vault {
  const stored = keyring(log, ring);
  let keys: DataKeys = new Map();

  async function load(create: boolean): Promise<DataKeys> {
    if (!masterKey) return keys;
    return (keys = await stored.dataKeys(masterKey, create).catch(ifErased(() => keys)));
  }

  return {
    async seal(context, text) {
      const [id, key] = [...(keys.size > 0 ? keys : await load(true))].at(-1) ?? [];
      if (!key)
        throw problem(
          'vault.no-master-key',
          'Secrets can be stored once the operator sets a current BPMS_AGENT_ENCRYPTION_KEY.',
        );
      return `${id}.${seal(key, context, text)}`;
    },
    async open(context, sealed) {
      const [id = '', content = ''] = sealed.split('.');
      const key = keys.get(id) ?? (await load(false)).get(id);
      try {
        if (!key) throw new Error('It was sealed under another master key.');
        return unseal(key, context, content);
      } catch (cause) {
        throw problem('vault.cannot-open', 'A stored secret cannot be opened: the master key is missing or changed.', {
          cause,
        });
      }
    },
  };
}
