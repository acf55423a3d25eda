import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'identity.invalid-credentials': 401,
  'identity.wrong-password': 403,
  'identity.user-not-found': 404,
  'identity.role-not-found': 404,
  'identity.token-not-found': 404,
  'identity.email-taken': 409,
  'identity.role-name-taken': 409,
  'identity.role-in-use': 409,
  'identity.role-built-in': 409,
  'identity.tenant-exists': 409,
  'identity.last-administrator': 409,
  'identity.managed-by-provider': 409,
  'identity.too-many-tokens': 409,
});
