export { createAudit } from './audit.ts';
export { createChain } from './chain.ts';
export { exportCsv } from './csv.ts';
export { exportText, verifyFile } from './export-file.ts';
export { createAuditTrail } from './trail.ts';
