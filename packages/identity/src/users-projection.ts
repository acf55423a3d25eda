import { defineProjection, parseStreamName, searchWords, type StreamErased, type Table } from '@bpms/kernel';
import type { AccessEvent } from './access-state.ts';
import type { ProfileEvent } from './profiles.ts';

export interface UserRow {
  id: string;
  email: string;
  name: string;
  roleIds: string[];
  /** Missing until the access stream has taken the account. */
  disabled: boolean;
}

export const usersTable: Table<UserRow> = {
  name: 'users',
  fields: { email: 'string', disabled: 'boolean', roleIds: 'strings' },
  indexes: [['email'], ['roleIds']],
  searchable: true,
};

export const usersProjection = defineProjection<AccessEvent | ProfileEvent | StreamErased>({
  name: 'users',
  version: 1,
  categories: ['access', 'profile'],
  tables: [usersTable],
  project({ event, stream }, rows) {
    const [id = ''] = parseStreamName(stream).ids;
    switch (event.type) {
      case 'ProfileCreated':
      case 'ProfileRenamed':
        return rows.set(usersTable, id, { email: event.email, name: event.name }, searchWords(event.email, event.name));
      case 'StreamErased':
        return rows.delete(usersTable, id);
      case 'AccountCreated':
        return rows.set(usersTable, event.userId, { roleIds: event.roleIds, disabled: false });
      case 'AccountRolesChanged':
        return rows.set(usersTable, event.userId, { roleIds: event.roleIds });
      case 'AccountDisabled':
      case 'AccountEnabled':
        return rows.set(usersTable, event.userId, { disabled: event.type === 'AccountDisabled' });
    }
  },
});
