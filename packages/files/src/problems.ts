import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'file.empty': 400,
  'file.link-invalid': 403,
  'file.not-found': 404,
  'file.link-used': 409,
  'file.link-expired': 410,
  'file.quota-exceeded': 413,
});
