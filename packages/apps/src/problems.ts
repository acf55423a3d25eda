import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'app.not-permitted': 403,
  'app.not-found': 404,
  'app.project-not-found': 404,
  'app.branch-not-found': 404,
  'app.file-not-found': 404,
  'app.branch-exists': 409,
  'app.branch-protected': 409,
  'app.version-conflict': 409,
  'app.merge-conflict': 409,
  'app.limit-reached': 409,
  'app.edit-rejected': 422,
});
