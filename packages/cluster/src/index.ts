export { eventStoreLog } from './eventstore/event-log.ts';
export { type ClusterOptions, openCluster } from './open-cluster.ts';
export { type Migrated, migrateToCluster } from './migrate.ts';
export { readClusterSettings } from './settings.ts';
