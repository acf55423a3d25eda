import { randomBytes, timingSafeEqual } from 'node:crypto';
import { PASSWORD_COST, secret, slowHash, type Settings } from '@bpms/kernel';
import { z } from 'zod';

export const givenPassword = secret(z.string().max(256));
export const newPassword = secret(z.string().min(8).max(256));

export function generatePassword(): string {
  return randomBytes(15).toString('base64url');
}

export interface Passwords {
  hash(tenant: string, password: string): Promise<string>;
  /** Takes as long without a hash as with one, so that timing does not tell which accounts exist. */
  verify(tenant: string, password: string, hash: string | undefined): Promise<boolean>;
}

const derive: typeof slowHash = (tenant, password, ...rest) => slowHash(tenant, password.normalize('NFKC'), ...rest);

export function createPasswords(settings: Settings): Passwords {
  const passes = settings.file('identity.password-cost', z.int().min(1).max(100).default(PASSWORD_COST.p));
  const cost = { ...PASSWORD_COST, p: passes };

  async function hash(tenant: string, password: string): Promise<string> {
    const salt = randomBytes(16).toString('base64url');
    const key = await derive(tenant, password, salt, cost);
    return ['scrypt', cost.N, cost.r, cost.p, salt, key.toString('base64url')].join('$');
  }

  return {
    hash,
    async verify(tenant, password, stored) {
      if (!stored) return hash(tenant, password).then(() => false);
      const [, N, r, p, salt = '', key = ''] = stored.split('$');
      const given = await derive(tenant, password, salt, { N: Number(N), r: Number(r), p: Number(p) });
      return timingSafeEqual(given, Buffer.from(key, 'base64url'));
    },
  };
}
