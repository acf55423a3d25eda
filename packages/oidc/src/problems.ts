import { coreProblem, defineProblems, type Problem } from '@bpms/kernel';

export const problem = defineProblems({
  'oidc.sign-in-failed': 401,
  'oidc.issuer-not-found': 404,
  'oidc.issuer-unreachable': 503,
});

/** A 401 whose reason is for the operator. The caller is not told which issuers and audiences there are. */
export function rejected(reason: string): Problem {
  return coreProblem('core.authentication-required', 'The token is missing, expired or not accepted here.', {
    cause: new Error(reason),
  });
}

export function reasonOf(error: unknown): string {
  const { message, cause } = error as Error;
  return cause instanceof Error ? cause.message : message;
}
