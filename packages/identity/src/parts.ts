import type { Core } from '@bpms/kernel';
import type { AccessStore } from './access-store.ts';
import type { Passwords } from './passwords.ts';
import type { Profiles } from './profiles.ts';

/** What identity's tools and routes are built on. */
export interface IdentityParts extends Core {
  access: AccessStore;
  profiles: Profiles;
  passwords: Passwords;
}
