import { scrypt, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import { fairQueue } from './fair-queue.ts';

/** What a guess at a password costs by default: 16 MB, five times over. */
export const PASSWORD_COST = { N: 2 ** 14, r: 8, p: 5 };

const derive = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);
/** Of Node's four pool threads, one always stays free for files and for looking up a provider's address. */
const inTurn = fairQueue({ places: 2, spare: 1 });

/** 32 bytes of scrypt. Tenants take turns, so that one's sign-ins do not hold up another's. */
export function slowHash(tenant: string, text: string, salt: string, cost = PASSWORD_COST): Promise<Buffer> {
  return inTurn(tenant, () => derive(text, salt, 32, cost));
}
