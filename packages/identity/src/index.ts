export type { AccessEvent, Account, Role } from './access-state.ts';
export { createAccessStore, type AccessStore } from './access-store.ts';
export type { TenantAccess } from './authorities.ts';
export { decideCreateAccount } from './decide-accounts.ts';
export type { Directory } from './directory.ts';
export { emailField, nameField } from './fields.ts';
export { createIdentity, type Identity } from './identity.ts';
export { createProfiles, type Profiles } from './profiles.ts';
