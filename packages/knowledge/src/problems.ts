import { defineProblems } from '@bpms/kernel';

export const knowledgeProblem = defineProblems({
  'knowledge.url-not-allowed': 400,
  'knowledge.not-found': 404,
  'knowledge.repo-in-other-project': 409,
  'knowledge.source-changed': 409,
  'knowledge.too-many-sources': 409,
  'knowledge.too-large': 413,
  'knowledge.repository-unreadable': 422,
  'knowledge.rebuilding': 503,
  'knowledge.index-lost': 503,
  'knowledge.timed-out': 504,
});
