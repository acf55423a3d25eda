import { randomUUID } from 'node:crypto';
import type { IdentityParts } from './parts.ts';
import { generatePassword } from './passwords.ts';
import { problem } from './problems.ts';
import { storeHash } from './store-hash.ts';

/** Resets a password with no caller, for whoever holds the stores. Resolves with the one-time password. */
export type Recover = (tenant: string, email: string) => Promise<string>;

export function recovery(parts: IdentityParts): Recover {
  const { access, audit, profiles } = parts;
  return async (tenant, email) => {
    const userId = (await access.load(tenant)).state.userIdByLogin.get(profiles.login(tenant, email));
    if (!userId) throw problem('identity.user-not-found', 'This tenant has no user with this email.');
    const origin = { tenant, surface: 'system', commandId: randomUUID() } as const;
    const entry = { ...origin, tool: 'user_reset_password', targets: [userId] };
    const password = generatePassword();
    await audit.record({ ...entry, outcome: 'started' });
    const passwordId = await storeHash(parts, origin, userId, password);
    await access.execute(origin, () => [{ type: 'PasswordReset', userId, passwordId }]);
    await audit.record({ ...entry, outcome: 'succeeded' });
    return password;
  };
}
