import { ConfigurationError, isRecord, Problem, type ProblemBody } from '@bpms/kernel';
import { EventSourceParserStream } from 'eventsource-parser/stream';

export interface ServerEvent {
  event?: string;
  id?: string;
  data: unknown;
}

/** The gateway as one token sees it. Paths start at the root, and a refusal rejects with its problem. */
export interface Api {
  url: string;
  send(method: string, path: string, body?: unknown, init?: RequestInit): Promise<Response>;
  json<T>(method: string, path: string, body?: unknown, init?: RequestInit): Promise<T>;
  tool<T>(name: string, input?: unknown): Promise<T>;
  events(method: string, path: string, body?: unknown, init?: RequestInit): AsyncGenerator<ServerEvent>;
}

export function apiClient(url: string, token?: string): Api {
  const send: Api['send'] = async (method, path, body, init) => {
    const headers = new Headers(init?.headers);
    headers.set('user-agent', 'bpms-cli');
    if (token) headers.set('authorization', `Bearer ${token}`);
    if (body !== undefined) headers.set('content-type', 'application/json');
    const response = await fetch(url + path, {
      method,
      body: JSON.stringify(body),
      redirect: 'error',
      ...init,
      headers,
    }).catch((cause: unknown) => {
      throw new ConfigurationError(`Cannot reach ${url}. Is the server running? BPMS_URL names another.`, { cause });
    });
    if (response.ok) return response;
    const refusal: unknown = await response.json().catch(() => undefined);
    const given = isRecord(refusal) ? (refusal as Partial<ProblemBody>) : {};
    throw new Problem({
      status: response.status,
      code: 'http.failed',
      detail: `${url} answered ${response.status}.`,
      ...given,
    });
  };

  async function json<T>(...request: Parameters<Api['send']>): Promise<T> {
    const response = await send(...request);
    return (response.status === 204 ? {} : await response.json()) as T;
  }

  return {
    url,
    send,
    json,
    tool: (name, input = {}) => json('POST', `/api/v1/tools/${encodeURIComponent(name)}`, input),
    async *events(...request) {
      const { body } = await send(...request);
      for await (const { event, id, data } of body
        ?.pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream()) ?? []) {
        yield { event, id, data: JSON.parse(data) as unknown };
      }
    },
  };
}
