import { createHash, createPrivateKey, createPublicKey, hash, sign, verify, type KeyObject } from 'node:crypto';
import type { Keys } from '@bpms/kernel';
import { z } from 'zod';

const FORMAT = 'bpms-audit-1';
/** What PKCS #8 puts before the 32 bytes of an Ed25519 key. */
const PKCS8_HEADER = Buffer.from('302e020100300506032b657004220420', 'hex');

export const FIRST_HASH = '0'.repeat(64);
export const MARK_CHARS = 4;

export const checkpointSchema = z.strictObject({
  type: z.literal('checkpoint'),
  tenant: z.string().regex(/^[\w-]+$/),
  /** It covers the sequence numbers below this. */
  records: z.int().nonnegative(),
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  /** How the hash begins after each record since the checkpoint before. They tell which record was changed. */
  marks: z.hex(),
  time: z.iso.datetime(),
  key: z.hex(),
  /** It ends an export, so that one cut short shows. */
  closing: z.boolean(),
  signature: z.base64(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

export interface SigningKey {
  publicKey: KeyObject;
  sign(fields: Pick<Checkpoint, 'tenant' | 'records' | 'hash' | 'marks' | 'closing'>): Checkpoint;
}

export const nextHash = (previous: string, line: string): string => hash('sha256', previous + line);

const signedText = ({ tenant, records, hash, marks, time, key, closing }: Omit<Checkpoint, 'signature'>): Buffer =>
  Buffer.from([FORMAT, tenant, records, hash, marks, time, key, closing].join('\n'));

export function isSigned(checkpoint: Checkpoint, publicKey: KeyObject): boolean {
  const signature = Buffer.from(checkpoint.signature, 'base64');
  // Decoding ignores the last character's spare bits, which would let an edit of them pass.
  return (
    signature.toString('base64') === checkpoint.signature && verify(null, signedText(checkpoint), publicKey, signature)
  );
}

export function signingKey(keys: Keys): SigningKey {
  const seed = Buffer.concat([PKCS8_HEADER, keys.secret('audit-checkpoints')]);
  const privateKey = createPrivateKey({ key: seed, format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(privateKey);
  const der = publicKey.export({ type: 'spki', format: 'der' });
  const key = createHash('sha256').update(der).digest('hex').slice(0, 16);
  return {
    publicKey,
    sign({ tenant, records, hash, marks, closing }) {
      const time = new Date().toISOString();
      const body = { type: 'checkpoint', tenant, records, hash, marks, time, key, closing } as const;
      return { ...body, signature: sign(null, signedText(body), privateKey).toString('base64') };
    },
  };
}
