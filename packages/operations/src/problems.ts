import { defineProblems, isProblem } from '@bpms/kernel';

export const problem = defineProblems({
  'operation.not-found': 404,
  'operation.not-applicable': 409,
  'operation.input-lost': 410,
  'operation.queue-full': 429,
  'operation.gave-up': 500,
  'operation.outcome-unknown': 504,
});

const PASSING_FAULTS = ['core.unavailable', 'core.outcome-unknown', 'core.stream-conflict'];

/** Says nothing about the operation or the item, so the step is repeated instead of failed. */
export function isPassing(error: unknown): boolean {
  return isProblem(error) && PASSING_FAULTS.includes(error.code);
}
