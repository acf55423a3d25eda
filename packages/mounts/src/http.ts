import type { Egress, EgressPolicy, OutboundRequest, ResponseHeaders } from '@bpms/egress';
import { coreProblem, nestsDeeperThan, toProblem, type Problem } from '@bpms/kernel';
import { MIMEType } from 'node:util';
import { problem } from './problems.ts';

const MAX_LEVELS = 64;
const EXCERPT_CHARS = 1000;
const RESERVED_HEADERS =
  /^(accept(-encoding)?|authorization|connection|content-.*|cookie|expect|forwarded|host|idempotency-key|keep-alive|mcp-.*|proxy-.*|te|trailer|transfer-encoding|upgrade|x-forwarded-.*|x-(http-)?method(-override)?)$/i;

/** These frame, route or authenticate a request, so no document and no argument sets them. */
export const isReservedHeader = (name: string): boolean => RESERVED_HEADERS.test(name);

/** How to reach one upstream, as one user, until one moment. */
export interface Line {
  egress: Egress;
  allowPrivate: boolean;
  maxBytes: number;
  /** Unix milliseconds. */
  deadline: number;
  headers: Record<string, string>;
  /** Blanks the credential, which some servers repeat in their answers. */
  scrub(text: string): string;
}

export interface Answer {
  status: number;
  headers: ResponseHeaders;
  body: Buffer;
}

/**
 * One request. It rejects with `mount.unavailable` if nothing was sent, and otherwise with `core.outcome-unknown`.
 * `stream` may take the body's chunks instead, and returns true from then on when it has all that it needs.
 */
export function send(
  line: Line,
  request: OutboundRequest,
  stream?: (answer: Omit<Answer, 'body'>) => ((chunk: Buffer) => boolean) | undefined,
): Promise<Answer> {
  const { egress, allowPrivate, maxBytes, deadline } = line;
  const policy: EgressPolicy = { allowPrivate, maxBytes, timeoutMs: Math.max(1, deadline - Date.now()) };
  const headers = { 'user-agent': 'bpms', 'accept-encoding': 'identity', ...request.headers, ...line.headers };

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: Omit<Answer, 'body'>;
    let take: ((chunk: Buffer) => boolean) | undefined;
    const finish = (): void => resolve({ ...head, body: Buffer.concat(chunks) });
    const transfer = egress.send({ ...request, headers }, policy, {
      onStart(status, answered) {
        head = { status, headers: answered };
        take = stream?.(head);
      },
      onData(chunk) {
        if (!take) return void chunks.push(chunk);
        if (!take(chunk)) return;
        finish();
        // A server normally ends the stream now, which keeps the connection for the next call.
        setTimeout(() => transfer.cancel(undefined), 1000).unref();
      },
      onEnd: finish,
      onError(error) {
        const { code, message } = toProblem(error);
        if (transfer.started) reject(lost(message));
        else reject(code === 'egress.refused' ? error : problem('mount.unavailable', message));
      },
    });
  });
}

export const lost = (reason: string): Problem => coreProblem('core.outcome-unknown', reason);

export function mediaTypeOf({ headers }: Pick<Answer, 'headers'>): MIMEType {
  try {
    return new MIMEType(String(headers['content-type']));
  } catch {
    return new MIMEType('text/plain');
  }
}

export function textOf(answer: Answer): string {
  const charset = mediaTypeOf(answer).params.get('charset') ?? 'utf-8';
  try {
    return new TextDecoder(charset).decode(answer.body);
  } catch {
    return answer.body.toString();
  }
}

/** JSON stays text if parsing would round a long number, such as an id, or if it nests too deep to pass on. */
export function valueOf(text: string): unknown {
  try {
    let isExact = true;
    const value: unknown = /\d{16}/.test(text)
      ? JSON.parse(
          text,
          (_, item: unknown) => ((isExact &&= !Number.isInteger(item) || Number.isSafeInteger(item)), item),
        )
      : JSON.parse(text);
    return isExact && isShallow(value) ? value : text;
  } catch {
    return text;
  }
}

export const isShallow = (value: unknown): boolean => !nestsDeeperThan(MAX_LEVELS, value);

export const quoted = (text: string): string => JSON.stringify(text.trim().slice(0, EXCERPT_CHARS));

/** Throws unless the status is a success. A proxy's 502 or 504 does not tell what the server behind it did. */
export function requireSuccess(line: Line, answer: Answer): void {
  const { status } = answer;
  if (status < 300) return;
  const detail = `The upstream answered ${status}: ${quoted(line.scrub(textOf(answer)))}`;
  if (status === 502 || status === 504) throw lost(detail);
  throw problem(status < 500 ? 'mount.upstream-refused' : 'mount.upstream-failed', detail);
}
