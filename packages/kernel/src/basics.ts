// The part of the kernel that loads no library, for commands that only talk to a server and should start at once.
export { coerceInput, isRecord } from './coerce.ts';
export { SERVICES } from './feature.ts';
export { pause } from './lifecycle.ts';
export { ConfigurationError, coreProblem, isProblem, Problem, type ProblemBody } from './problem.ts';
