import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'governance.agents-off': 403,
  'governance.tool-off': 403,
  'governance.tenant-not-found': 404,
  'governance.budget-spent': 429,
});
