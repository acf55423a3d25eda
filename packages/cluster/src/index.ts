export { eventStoreLog } from './eventstore/event-log.ts';
export { checkCluster, openCluster, openClusterLog } from './open-cluster.ts';
export { type Migrated, migrateToCluster } from './migrate.ts';
export { readClusterSettings } from './settings.ts';
