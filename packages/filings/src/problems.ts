import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'filing.not-found': 404,
  'filing.closed': 409,
  'filing.open': 409,
  'filing.closed-again': 409,
  'task.not-found': 404,
  'task.not-yours': 403,
  'task.ended': 409,
  'task.open': 409,
  'task.claimed': 409,
  'task.closed-again': 409,
  'report.not-found': 404,
  'assignee.not-found': 422,
  'assignee.ambiguous': 422,
  'assignee.disabled': 422,
  'selection.too-large': 413,
});
