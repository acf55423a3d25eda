import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'mount.not-found': 404,
  'mount.configured': 409,
  'mount.name-taken': 409,
  'mount.credential-required': 409,
  'mount.definition-changed': 409,
  'mount.too-many': 409,
  'mount.upstream-refused': 422,
  'mount.upstream-failed': 502,
  'mount.bad-definitions': 502,
  'mount.unavailable': 503,
  'mount.busy': 503,
});
