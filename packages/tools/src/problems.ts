import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'tool.not-found': 404,
  'tool.not-permitted': 403,
  'confirmation.not-found': 404,
  'confirmation.already-decided': 409,
  'confirmation.requester-gone': 409,
  'confirmation.expired': 410,
});
