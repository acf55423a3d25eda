import { HOUR_MS, type Recorded } from '@bpms/kernel';

export type TokenKind = 'mcp-token' | 'api-token';

/** The events of a tenant's access stream. They hold no personal data: `login` is a keyed digest. */
export type AccessEvent =
  | { type: 'TenantCreated'; name: string }
  | { type: 'RoleDefined'; roleId: string; name: string; authorities: string[]; administrator?: true }
  | { type: 'RoleDeleted'; roleId: string }
  | { type: 'AccountCreated'; userId: string; login: string; roleIds: string[] }
  | { type: 'AccountRolesChanged'; userId: string; roleIds: string[] }
  | ({ type: 'AccountGroupsChanged'; userId: string } & Membership)
  | { type: 'AccountDisabled'; userId: string }
  | { type: 'AccountEnabled'; userId: string }
  | { type: 'AccountErased'; userId: string }
  | { type: 'PasswordChanged'; userId: string; passwordId: string; keptSession?: string }
  | { type: 'PasswordReset'; userId: string; passwordId: string }
  | { type: 'SessionEnded'; sessionId: string; expiresAt: number }
  | ({ type: 'TokenCreated'; tokenId: string } & TokenGrant)
  | { type: 'TokenRevoked'; tokenId: string }
  | { type: 'SettingChanged'; key: string; value?: unknown };

export interface Role {
  id: string;
  name: string;
  authorities: string[];
  /** Holds every authority that the tenant has, now and later. */
  administrator: boolean;
}

/** What an identity provider last said about an account. */
export interface Membership {
  groups: string[];
  /** Those of the account's roles that it has through these groups. */
  roleIds: string[];
  /** When the provider said so, in Unix milliseconds. */
  asOf: number;
}

export interface Account {
  id: string;
  roleIds: string[];
  disabled: boolean;
  /** Names the hash, in the person's profile, that is in force. */
  passwordId?: string;
  mustChangePassword: boolean;
  /** Sessions issued before this revision have ended, except `keptSession`. */
  sessionsFrom: number;
  keptSession?: string;
  /** The revision of the latest disabling, which work started before it does not outlive. */
  workFrom: number;
  /** Only for an account that signs in at an identity provider. */
  membership?: Membership;
}

export interface TokenGrant {
  userId: string;
  kind: TokenKind;
  authorities: string[];
  options: Record<string, unknown>;
  expiresAt: number;
}

export interface Token extends TokenGrant {
  id: string;
  createdAt: number;
}

export interface AccessState {
  /** Undefined until the tenant exists. */
  name?: string;
  roles: Map<string, Role>;
  accounts: Map<string, Account>;
  userIdByLogin: Map<string, string>;
  tokens: Map<string, Token>;
  /** Signed-out sessions, until they would have expired anyway. */
  endedSessions: Map<string, number>;
  /** Replaced, never changed, so a caller keeps the settings of its check. */
  settings: ReadonlyMap<string, unknown>;
  /** Sets of authorities worked out from the roles, tokens and settings, and forgotten when those change. */
  derived: Map<string, ReadonlySet<string>>;
}

export function initialAccess(): AccessState {
  return {
    roles: new Map(),
    accounts: new Map(),
    userIdByLogin: new Map(),
    tokens: new Map(),
    endedSessions: new Map(),
    settings: new Map(),
    derived: new Map(),
  };
}

export function evolveAccess(
  state: AccessState,
  event: AccessEvent,
  { revision, meta }: Recorded<AccessEvent>,
): AccessState {
  const change = (userId: string, changes: Partial<Account>): void => {
    const account = state.accounts.get(userId);
    if (account) state.accounts.set(userId, { ...account, ...changes });
  };
  const endToken = (id: string): void => {
    state.tokens.delete(id);
    state.derived.clear();
  };
  const endCredentials = (userId: string, changes: Partial<Account>): void => {
    change(userId, { ...changes, sessionsFrom: revision, keptSession: undefined });
    for (const token of state.tokens.values()) if (token.userId === userId) endToken(token.id);
  };

  switch (event.type) {
    case 'TenantCreated':
      state.name = event.name;
      break;
    case 'RoleDefined': {
      const { roleId: id, name, authorities, administrator = false } = event;
      state.roles.set(id, { id, name, authorities, administrator });
      state.derived.clear();
      break;
    }
    case 'RoleDeleted':
      state.roles.delete(event.roleId);
      state.derived.clear();
      break;
    case 'AccountCreated': {
      const { userId: id, roleIds } = event;
      state.accounts.set(id, { id, roleIds, disabled: false, mustChangePassword: false, sessionsFrom: 0, workFrom: 0 });
      state.userIdByLogin.set(event.login, id);
      break;
    }
    case 'AccountRolesChanged':
      change(event.userId, { roleIds: event.roleIds });
      break;
    case 'AccountGroupsChanged': {
      const { type, userId, ...membership } = event;
      change(userId, { membership });
      break;
    }
    case 'AccountDisabled':
      endCredentials(event.userId, { disabled: true, workFrom: revision });
      break;
    case 'AccountEnabled':
      change(event.userId, { disabled: false });
      break;
    case 'AccountErased':
      endCredentials(event.userId, {});
      state.accounts.delete(event.userId);
      for (const [login, id] of state.userIdByLogin) if (id === event.userId) state.userIdByLogin.delete(login);
      break;
    case 'PasswordChanged': {
      const { passwordId, keptSession } = event;
      change(event.userId, { passwordId, keptSession, mustChangePassword: false, sessionsFrom: revision });
      break;
    }
    case 'PasswordReset':
      endCredentials(event.userId, { passwordId: event.passwordId, mustChangePassword: true });
      break;
    case 'SessionEnded':
      for (const [id, expiresAt] of state.endedSessions) {
        // The hour allows for replicas whose clocks differ.
        if (expiresAt > meta.time - HOUR_MS) break;
        state.endedSessions.delete(id);
      }
      state.endedSessions.set(event.sessionId, event.expiresAt);
      break;
    case 'TokenCreated': {
      const { type, tokenId: id, ...grant } = event;
      state.tokens.set(id, { ...grant, id, createdAt: meta.time });
      break;
    }
    case 'TokenRevoked':
      endToken(event.tokenId);
      break;
    case 'SettingChanged': {
      const settings = new Map(state.settings);
      if (event.value === undefined) settings.delete(event.key);
      else settings.set(event.key, event.value);
      state.settings = settings;
      state.derived.clear();
      break;
    }
  }
  return state;
}
