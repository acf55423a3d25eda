import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'mcp.host-not-allowed': 403,
  'mcp.origin-not-allowed': 403,
  'mcp.confirmation-mismatch': 403,
  'mcp.not-approved': 409,
});
