import type { Origin } from '@bpms/kernel';
import type { IdentityParts } from './parts.ts';

/** Stores a password's hash under the command's id, and returns that id. It takes effect when the access stream names it. */
export async function storeHash(
  { profiles, passwords }: IdentityParts,
  origin: Origin & { commandId: string },
  userId: string,
  password: string,
): Promise<string> {
  const passwordId = origin.commandId;
  const hash = await passwords.hash(origin.tenant, password);
  await profiles.add(origin, userId, { type: 'PasswordHashed', passwordId, hash });
  return passwordId;
}
