import { ConfigurationError, coreProblem, isProblem, type Problem } from '@bpms/kernel';

/** What callers get when a store fails. Its own error stays on the server, since it names hosts. */
export function unavailable(store: 'EventStoreDB' | 'Kafka' | 'MongoDB', cause: unknown): Problem {
  return isProblem(cause)
    ? cause
    : coreProblem('core.unavailable', `${store} cannot be used right now. Try again.`, { cause, retryAfterSeconds: 2 });
}

/** The operator who runs a command may see what callers may not. */
export function forOperator(error: unknown): unknown {
  if (!isProblem(error, 'core.unavailable')) return error;
  return new ConfigurationError(`${error.message} ${(error.cause as Error | undefined)?.message ?? ''}`);
}
