import { createParser } from 'eventsource-parser';
import { endSession, sessionToken } from './session.ts';

export const API = '/api/v1';

export interface ProblemBody {
  status?: number;
  code?: string;
  detail?: string;
  /** The assistant's contract has this in place of `detail`. */
  message?: string;
}

/** A refusal by the server, or with status 0 a failure to reach it. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string | undefined;
  constructor({ status = 500, code, detail, message }: ProblemBody) {
    super(detail ?? message ?? `The server answered with status ${status}.`);
    this.status = status;
    this.code = code;
  }
}

export const connectionLost = (): Problem =>
  new Problem({ status: 0, detail: 'The server cannot be reached. Check your connection.' });

/** Whether asking again in a moment may help. */
export const isPassing = (error: unknown): boolean => error instanceof Problem && [0, 502, 503].includes(error.status);

interface RequestOptions {
  method?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  signal?: AbortSignal;
}

/** Resolves only with a successful response. */
export async function send(path: string, { body, signal, method }: RequestOptions = {}): Promise<Response> {
  const token = sessionToken();
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : body,
    signal,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : connectionLost();
  });
  if (response.ok) return response;
  const problem = new Problem({ ...(await response.json().catch(() => ({}))), status: response.status });
  if (token && problem.code === 'core.authentication-required') endSession('expired');
  throw problem;
}

export async function request<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await send(path, options)).json() as Promise<T>;
}

export function callTool<T>(name: string, input: object = {}, signal?: AbortSignal): Promise<T> {
  return request(`${API}/tools/${name}`, { body: input, signal });
}

export function withQuery(path: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** The events of a server-sent stream. It rejects if the connection breaks. */
export async function* eventsOf<Data>(response: Response): AsyncGenerator<{ event?: string; data: Data }> {
  const events: { event?: string; data: Data }[] = [];
  const parser = createParser({ onEvent: ({ event, data }) => events.push({ event, data: JSON.parse(data) as Data }) });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (;;) {
    const { value } = await reader.read().catch(() => Promise.reject(connectionLost()));
    if (value === undefined) return;
    parser.feed(value);
    yield* events.splice(0);
  }
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
