import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { secret, type Settings } from '@bpms/kernel';
import { z } from 'zod';

const MEMORY_COST = 2 ** 14;
const BLOCK_SIZE = 8;

export const givenPassword = secret(z.string().max(256));
export const newPassword = secret(z.string().min(8).max(256));

export function generatePassword(): string {
  return randomBytes(15).toString('base64url');
}

export interface Passwords {
  hash(password: string): Promise<string>;
  /** Takes as long without a hash as with one, so that timing does not tell which accounts exist. */
  verify(password: string, hash: string | undefined): Promise<boolean>;
}

function derive(password: string, salt: string, N: number, r: number, p: number): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, { N, r, p }, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export function createPasswords(settings: Settings): Passwords {
  const passes = settings.file('identity.password-cost', z.int().min(1).max(100).default(5));

  async function hash(password: string): Promise<string> {
    const salt = randomBytes(16).toString('base64url');
    const key = await derive(password, salt, MEMORY_COST, BLOCK_SIZE, passes);
    return ['scrypt', MEMORY_COST, BLOCK_SIZE, passes, salt, key.toString('base64url')].join('$');
  }

  return {
    hash,
    async verify(password, stored) {
      if (!stored) return hash(password).then(() => false);
      const [, N, r, p, salt = '', key = ''] = stored.split('$');
      return timingSafeEqual(
        await derive(password, salt, Number(N), Number(r), Number(p)),
        Buffer.from(key, 'base64url'),
      );
    },
  };
}
