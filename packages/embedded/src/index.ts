export { copyInstallation } from './backup.ts';
export { dataFiles, type DataFiles } from './data-folder.ts';
export { openSqliteLog, type SqliteLogOptions } from './log/sqlite-log.ts';
export { openEmbedded, type EmbeddedOptions } from './open-embedded.ts';
