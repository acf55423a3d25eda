import { createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';
import { seal, unseal } from './sealing.ts';

/** The installation's own keys. Every replica has the same ones, and they survive rotation and migration. */
export interface Keys {
  /** 32 bytes that serve this purpose alone. */
  secret(purpose: string): Buffer;
  /** A keyed digest, in base64url. */
  sign(purpose: string, text: string): string;
  verify(purpose: string, text: string, signature: string): boolean;
  /** A value as URL-safe text that its holder can neither read nor change. The context defaults to the purpose. */
  seal(purpose: string, value: unknown, context?: string): string;
  /** Undefined unless `seal` made the text, for this purpose and context. */
  open<T>(purpose: string, sealed: string, context?: string): T | undefined;
}

export function createKeys(rootSecret: Buffer): Keys {
  const secrets = new Map<string, Buffer>();

  function secret(purpose: string): Buffer {
    const key = secrets.get(purpose) ?? Buffer.from(hkdfSync('sha256', rootSecret, '', purpose, 32));
    secrets.set(purpose, key);
    return key;
  }
  const sign = (purpose: string, text: string): string =>
    createHmac('sha256', secret(purpose)).update(text).digest('base64url');

  return {
    secret,
    sign,
    verify(purpose, text, signature) {
      const [expected, given] = [Buffer.from(sign(purpose, text)), Buffer.from(signature)];
      return expected.length === given.length && timingSafeEqual(expected, given);
    },
    seal: (purpose, value, context = purpose) => seal(secret(purpose), context, JSON.stringify(value)),
    open<T>(purpose: string, sealed: string, context = purpose) {
      try {
        return JSON.parse(unseal(secret(purpose), context, sealed)) as T;
      } catch {
        return undefined;
      }
    },
  };
}
