import type { TenantSettings } from '@bpms/kernel';
import { problem } from './problems.ts';

/** In the access stream, so that no replica acts on a stale list. */
export const HOLDS = 'legal-holds';

export interface Hold {
  id: string;
  /** Missing for the whole tenant. */
  userId?: string;
  reference?: string;
  placedBy: string;
  placedAt: string;
}

export const holdsOf = (settings: TenantSettings): Hold[] => (settings.get(HOLDS) as Hold[] | undefined) ?? [];

export const isHeld = (settings: TenantSettings, userId: string): boolean =>
  holdsOf(settings).some((hold) => hold.userId === undefined || hold.userId === userId);

export function requireNoHold(settings: TenantSettings, userId: string): void {
  if (isHeld(settings, userId)) throw problem('erasure.legal-hold', "A legal hold covers this person's data.");
}
