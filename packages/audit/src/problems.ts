import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'audit.tenant-not-found': 404,
  'audit.projection-not-found': 404,
  'audit.no-kafka': 409,
  'audit.tampered': 409,
});
