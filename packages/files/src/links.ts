import {
  INSTALLATION,
  isoTime,
  requireAuthorities,
  toProblem,
  type Caller,
  type Core,
  type Credential,
} from '@bpms/kernel';
import { z } from 'zod';
import { problem } from './problems.ts';

export const linkQuery = z.object({ token: z.string().max(4096) });

export interface LinkKind {
  /** Names its key, and its use in the audit log. */
  tool: string;
  path: string;
  lifetimeMs: number;
}

export interface Links<Grant> {
  issue(credential: Credential, grant: Grant, authorities?: readonly string[]): { url: string; expiresAt: string };
  /** Checks the link, and its credential as it stands now. A refusal is audited. */
  open(token: string, address: string | undefined): Promise<{ caller: Caller; grant: Grant }>;
}

/** URLs that act for a credential. Nobody can read or change what they carry, and every replica can open them. */
export function createLinks<Grant>(
  { access, audit, keys, publicUrl }: Core,
  { tool, path, lifetimeMs }: LinkKind,
): Links<Grant> {
  type Sealed = [expiresAt: number, credential: Credential, authorities: readonly string[], grant: Grant];

  return {
    issue(credential, grant, authorities = []) {
      const expiresAt = Date.now() + lifetimeMs;
      const token = keys.seal(tool, [expiresAt, credential, authorities, grant] satisfies Sealed);
      return { url: `${publicUrl}${path}?token=${token}`, expiresAt: isoTime(expiresAt) };
    },

    async open(token, address) {
      let known: Credential | undefined;
      try {
        const sealed = keys.open<Sealed>(tool, token);
        if (!sealed) throw problem('file.link-invalid', 'This link is incomplete or was changed.');
        const [expiresAt, credential, authorities, grant] = sealed;
        known = credential;
        if (expiresAt <= Date.now()) throw problem('file.link-expired', 'This link has expired. Ask for a new one.');
        const caller = await access.resolve(credential);
        requireAuthorities(caller, authorities);
        return { caller, grant };
      } catch (error) {
        const { code } = toProblem(error);
        const tenant = known?.tenant ?? INSTALLATION;
        await audit.record({ tenant, credential: known, surface: 'rest', tool, outcome: 'refused', code, address });
        throw error;
      }
    },
  };
}
