import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  user_not_workspace_member: 403,
  missing_provider_credentials: 403,
  'run.not-yours': 403,
  'run.approval-declined': 403,
  'run.not-found': 404,
  'run.queue-full': 409,
  'run.too-long': 409,
  'run.approval-expired': 410,
  'run.step-limit': 422,
  'run.token-limit': 422,
  'run.cancelled': 499,
  'run.interrupted': 503,
  'run.timed-out': 504,
});
