import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { defineProblems } from './problem.ts';
import type { Settings } from './settings.ts';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** AES-256-GCM. The result opens only with the same key and context. */
export function seal(key: Buffer, context: string, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(context));
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64url');
}

export function unseal(key: Buffer, context: string, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64url');
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
}

/** Seals tenants' secrets with the master key. The context names the tenant and the use, and binds the secret to them. */
export interface Vault {
  /** Rejects with `vault.no-master-key`. */
  seal(context: string, text: string): Promise<string>;
  /** Rejects with `vault.cannot-open`. */
  open(context: string, sealed: string): Promise<string>;
}

const problem = defineProblems({ 'vault.no-master-key': 409, 'vault.cannot-open': 503 });

export const masterKeySchema = z
  .string()
  .regex(/^[A-Za-z0-9+/]{43}=$/, 'Expected base64 of exactly 32 bytes, for example from: openssl rand -base64 32')
  .transform((text) => Buffer.from(text, 'base64'));

export function readMasterKey(settings: Settings): Buffer | undefined {
  return settings.env('BPMS_AGENT_ENCRYPTION_KEY', masterKeySchema.optional());
}

/** Leads each sealed value, so that it names its key. */
const fingerprint = (key: Buffer): string => createHmac('sha256', key).update('fingerprint').digest('hex').slice(0, 12);

export function createVault(masterKey: Buffer | undefined): Vault {
  const prefix = masterKey ? `${fingerprint(masterKey)}.` : '';
  return {
    async seal(context, text) {
      if (!masterKey)
        throw problem('vault.no-master-key', 'Secrets can be stored once the operator sets BPMS_AGENT_ENCRYPTION_KEY.');
      return prefix + seal(masterKey, context, text);
    },
    async open(context, sealed) {
      try {
        if (!masterKey || !sealed.startsWith(prefix)) throw new Error('It was sealed with another master key.');
        return unseal(masterKey, context, sealed.slice(prefix.length));
      } catch (cause) {
        throw problem('vault.cannot-open', 'A stored secret cannot be opened: the master key is missing or changed.', {
          cause,
        });
      }
    },
  };
}
