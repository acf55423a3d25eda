import { defineProblems, isProblem, type Problem } from '@bpms/kernel';

export const modelProblem = defineProblems({
  'agent.prompt-too-large': 413,
  'agent.provider-failed': 502,
  'agent.provider-busy': 503,
  'agent.not-configured': 503,
});

/** A provider's answer with an error status. Its message is the provider's own, so it may quote the key. */
export class Refusal extends Error {
  readonly status: number;
  readonly retryAfterMs: number | undefined;

  constructor(status: number, retryAfter: string | null | undefined, body: string) {
    super(messageIn(body));
    this.status = status;
    const wait = Number(retryAfter || NaN) * 1000 || Date.parse(retryAfter ?? '') - Date.now();
    this.retryAfterMs = wait > 0 ? wait : undefined;
  }

  /** Whether the request itself was at fault, for a reason that the message names. */
  blames(reason: RegExp): boolean {
    return [400, 413, 422].includes(this.status) && reason.test(this.message);
  }
}

function messageIn(body: string): string {
  try {
    const [parsed] = [JSON.parse(body)].flat();
    return String(parsed.error?.message ?? parsed.error ?? parsed.message ?? body);
  } catch {
    return body;
  }
}

export const endedEarly = (): Problem =>
  modelProblem('agent.provider-failed', "The provider's stream ended before its answer was complete.");

export const withheld = (): Problem => modelProblem('agent.provider-failed', 'The provider withheld its answer.');

/** Providers quote a key whole, or with its middle starred out. */
function withoutKey(message: string, apiKey: string | undefined): string {
  const plain = apiKey ? message.replaceAll(apiKey, '[key]') : message;
  return plain.slice(0, 400).replace(/\S*\*{3,}\S*/g, '[key]');
}

/**
 * Makes any failure of a call safe to show and to log. An SDK's error is never kept as the cause, since it holds the
 * provider's whole answer. The provider's words reach the caller only where they explain a fault of the request:
 * those of a 429 or 5xx name the operator's account or network.
 */
export function explain(error: unknown, apiKey: string | undefined): Problem {
  if (isProblem(error, 'egress.refused')) return modelProblem('agent.not-configured', error.message);
  if (isProblem(error))
    return error.code.startsWith('egress.')
      ? modelProblem('agent.provider-failed', `The call to the provider failed. ${error.message}`)
      : error;
  const said = withoutKey(error instanceof Error ? error.message : String(error), apiKey);
  const cause = new Error(said);
  if (!(error instanceof Refusal))
    return modelProblem('agent.provider-failed', "The provider's answer broke off or could not be read.", { cause });

  const { status, retryAfterMs } = error;
  if (status === 401 || status === 403)
    return modelProblem('agent.provider-failed', `The provider did not accept the key (${status}).`);
  if (status === 429 || status === 503 || status === 529) {
    const retryAfterSeconds = retryAfterMs && Math.ceil(retryAfterMs / 1000);
    const detail = `The provider is busy, or its quota is used up (${status}).`;
    return modelProblem('agent.provider-busy', detail, { cause, retryAfterSeconds });
  }
  if (status >= 500) return modelProblem('agent.provider-failed', `The provider failed (${status}).`, { cause });
  const what = status === 404 ? 'has no such model or path' : 'refused the request';
  return modelProblem('agent.provider-failed', `The provider ${what} (${status}). ${said}`.trim());
}
