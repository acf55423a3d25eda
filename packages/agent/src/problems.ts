import { defineProblems } from '@bpms/kernel';

export const problem = defineProblems({
  'agent.turn-not-found': 404,
  'agent.conversation-erased': 410,
  'agent.cancelled': 499,
  'agent.empty-answer': 502,
  'agent.answer-too-long': 502,
  'agent.interrupted': 503,
  'agent.timed-out': 504,
});
