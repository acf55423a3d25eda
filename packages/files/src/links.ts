import { seal, unseal, type Keys } from '@bpms/kernel';
import { z } from 'zod';
import { problem } from './problems.ts';

export const linkQuery = z.object({ token: z.string().max(4096) });

export interface Links<Grant> {
  issue(grant: Grant): { url: string; expiresAt: string };
  /** Throws `file.link-invalid` or `file.link-expired`. */
  open(token: string): Grant;
}

/** URLs that carry a grant which nobody can read or change, and which every replica can open. */
export function createLinks<Grant>(keys: Keys, purpose: string, url: string, lifetimeMs: number): Links<Grant> {
  function read(token: string): [number, Grant] {
    try {
      return JSON.parse(unseal(keys.secret(purpose), purpose, token)) as [number, Grant];
    } catch (cause) {
      throw problem('file.link-invalid', 'This link is incomplete or was changed.', { cause });
    }
  }

  return {
    issue(grant) {
      const expiresAt = Date.now() + lifetimeMs;
      const token = seal(keys.secret(purpose), purpose, JSON.stringify([expiresAt, grant]));
      return { url: `${url}?token=${token}`, expiresAt: new Date(expiresAt).toISOString() };
    },
    open(token) {
      const [expiresAt, grant] = read(token);
      if (expiresAt <= Date.now()) throw problem('file.link-expired', 'This link has expired. Ask for a new one.');
      return grant;
    },
  };
}
