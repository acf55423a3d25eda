import { defineProjection, parseStreamName, type Table } from '@bpms/kernel';
import type { AppEvent, AppIdentity } from './app.ts';

export const appsTable: Table<AppIdentity & { id: string }> = {
  name: 'apps',
  fields: { name: 'string', projectId: 'string' },
  indexes: [['name'], ['projectId', 'name']],
};

export const appsProjection = defineProjection<AppEvent>({
  name: 'apps',
  version: 1,
  categories: ['app'],
  tables: [appsTable],
  project({ stream, event }, rows) {
    const [appId = ''] = parseStreamName(stream).ids;
    if (event.type === 'AppRenamed') rows.set(appsTable, appId, { name: event.name });
    if (event.type === 'AppDeleted') rows.delete(appsTable, appId);
    if (event.type !== 'AppCreated') return;
    const { type, ...identity } = event;
    rows.set(appsTable, appId, identity);
  },
});
