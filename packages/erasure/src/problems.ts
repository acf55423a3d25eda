import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'erasure.not-found': 404,
  'erasure.hold-not-found': 404,
  'erasure.legal-hold': 409,
  'erasure.too-many-holds': 409,
});
