export { diagnoseToken } from './diagnose.ts';
export { createOidc } from './oidc.ts';
