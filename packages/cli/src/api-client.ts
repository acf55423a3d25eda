// Node's own client, since loading fetch takes longer than all the rest of a command.
import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { Readable } from 'node:stream';
import { json as readJson } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { ConfigurationError, coreProblem, isProblem, Problem, type ProblemBody } from '@bpms/kernel/basics';
import { createParser } from 'eventsource-parser';

/** Streams have keep-alive comments, so this much silence means a dead connection. */
const SILENCE_MS = 300_000;

export interface ServerEvent {
  event?: string;
  id?: string;
  data: unknown;
}

/** The body is sent as JSON, unless it is a stream of bytes. A header that is undefined is left out. */
type Call = [method: string, path: string, body?: unknown, headers?: Record<string, string | undefined>];

/** The gateway as one token sees it. Paths start at the root, and a refusal rejects with its problem. */
export interface Api {
  url: string;
  /** The answer's body. One that is cut short throws `core.outcome-unknown`. */
  send(...call: Call): Promise<AsyncIterable<Buffer>>;
  json<T>(...call: Call): Promise<T>;
  tool<T>(name: string, input?: unknown): Promise<T>;
  events(...call: Call): AsyncGenerator<ServerEvent>;
}

export const cutShort = (): Problem =>
  coreProblem('core.outcome-unknown', 'The connection ended before the answer did.');

async function* bodyOf(response: http.IncomingMessage): AsyncGenerator<Buffer> {
  try {
    yield* response;
  } catch {
    throw cutShort();
  }
}

export function apiClient(url: string, token?: string): Api {
  async function respond(...[method, path, body, given]: Call): Promise<http.IncomingMessage> {
    const isJson = body !== undefined && !(body instanceof Readable);
    const headers = Object.entries({
      'user-agent': 'bpms-cli',
      authorization: token && `Bearer ${token.trim()}`,
      'content-type': isJson ? 'application/json' : undefined,
      ...given,
    }).filter(([, value]) => value);
    const target = new URL(url + path);
    const options = { method, headers: Object.fromEntries(headers), timeout: SILENCE_MS };
    const request = (target.protocol === 'https:' ? https : http).request(target, options);
    // Before the answer an error rejects below, and after its start it shows in its body.
    request.on('timeout', () => request.destroy()).on('error', () => undefined);
    if (body instanceof Readable) pipeline(body, request).catch(() => undefined);
    else request.end(JSON.stringify(body));
    return (await once(request, 'response'))[0] as http.IncomingMessage;
  }

  async function accepted(...call: Call): Promise<http.IncomingMessage> {
    const response = await respond(...call).catch((cause: unknown) => {
      throw new ConfigurationError(`Cannot reach ${url}. Is the server running? BPMS_URL names another.`, { cause });
    });
    const { statusCode: status = 0 } = response;
    // Nobody reads an empty answer, and an unread one would keep the command from ending.
    if (status < 300) return status === 204 ? response.resume() : response;
    const refusal = (await readJson(response).catch(() => undefined)) as Partial<ProblemBody> | undefined;
    throw new Problem({ status, code: 'http.failed', detail: `${url} answered ${status}.`, ...refusal });
  }

  async function json<T>(...call: Call): Promise<T> {
    return (await readJson(bodyOf(await accepted(...call))).catch((error: unknown) => {
      throw isProblem(error) ? error : new ConfigurationError(`${url} does not answer as BPMS does.`);
    })) as T;
  }

  return {
    url,
    send: async (...call) => bodyOf(await accepted(...call)),
    json,
    tool: (name, input = {}) => json('POST', `/api/v1/tools/${encodeURIComponent(name)}`, input),
    async *events(...call) {
      const events: ServerEvent[] = [];
      const parser = createParser({ onEvent: (event) => events.push({ ...event, data: JSON.parse(event.data) }) });
      for await (const text of bodyOf((await accepted(...call)).setEncoding('utf8'))) {
        parser.feed(String(text));
        yield* events.splice(0);
      }
    },
  };
}
