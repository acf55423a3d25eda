export { createAudit } from './audit.ts';
export { createAuditTrail } from './trail.ts';
