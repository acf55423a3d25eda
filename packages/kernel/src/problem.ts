import type { z } from 'zod';

/** What a caller sees of a failure, on every surface. */
export interface ProblemBody {
  status: number;
  code: string;
  detail: string;
  retryAfterSeconds?: number;
}

export interface ProblemOptions extends ErrorOptions {
  retryAfterSeconds?: number;
}

/** A failure with a stable code. Its message is safe to show; its cause stays on the server. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly retryAfterSeconds: number | undefined;

  constructor({ status, code, detail, retryAfterSeconds }: ProblemBody, options?: ErrorOptions) {
    super(detail, options);
    this.status = status;
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  toJSON(): ProblemBody {
    const { status, code, message: detail, retryAfterSeconds } = this;
    return { status, code, detail, ...(retryAfterSeconds !== undefined && { retryAfterSeconds }) };
  }
}

export type ProblemFactory<Code> = (code: Code, detail: string, options?: ProblemOptions) => Problem;

/** Declares a feature's codes with their HTTP statuses, and returns the function that makes its problems. */
export function defineProblems<Code extends string>(statusByCode: Record<Code, number>): ProblemFactory<Code> {
  return (code, detail, options) =>
    new Problem({ status: statusByCode[code], code, detail, retryAfterSeconds: options?.retryAfterSeconds }, options);
}

export const coreProblem = defineProblems({
  'core.validation-failed': 400,
  'core.authentication-required': 401,
  'core.authority-required': 403,
  'core.session-required': 403,
  'core.password-change-required': 403,
  'core.not-found': 404,
  'core.method-not-allowed': 405,
  'core.request-timeout': 408,
  'core.stream-conflict': 409,
  'core.stream-erased': 410,
  'core.too-large': 413,
  'core.unsupported-media-type': 415,
  'core.idempotency-key-reused': 422,
  'core.rate-limited': 429,
  'core.headers-too-large': 431,
  'core.internal': 500,
  'core.unavailable': 503,
  'core.outcome-unknown': 504,
});

export function isProblem(error: unknown, code?: string): error is Problem {
  return error instanceof Problem && (code === undefined || error.code === code);
}

/** For a `catch`: gives what stands in for an erased stream, and throws any other error on. */
export function ifErased<T>(instead: () => T): (error: unknown) => T {
  return (error) => {
    if (!isProblem(error, 'core.stream-erased')) throw error;
    return instead();
  };
}

/** Any error that is not a problem becomes a plain 500, so that its message is never shown. */
export function toProblem(error: unknown): Problem {
  return isProblem(error)
    ? error
    : coreProblem('core.internal', 'Something went wrong on the server.', { cause: error });
}

export function describeIssues({ issues }: z.ZodError): string {
  return issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message).slice(0, 300))
    .join('; ');
}

/** Parses outside input, or throws `core.validation-failed` naming the fields at fault. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw coreProblem('core.validation-failed', describeIssues(result.error));
  return result.data;
}

/** Stops start-up or a command. Its message names the setting and never repeats a value. */
export class ConfigurationError extends Error {}
