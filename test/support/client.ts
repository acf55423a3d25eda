import { randomUUID } from 'node:crypto';
import { createParser } from 'eventsource-parser';

// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Json = any;

export interface StreamEvent {
  event?: string;
  id?: string;
  data: Json;
}

export async function* readEvents(response: Response): AsyncGenerator<StreamEvent> {
  const events: StreamEvent[] = [];
  const parser = createParser({ onEvent: ({ event, id, data }) => events.push({ event, id, data: JSON.parse(data) }) });
  for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
    parser.feed(text);
    yield* events.splice(0);
  }
}

export const messagesPath = (conversationId: string) => `/api/v1/agent/conversations/${conversationId}/messages`;

/** Calls the product over HTTP with one token. Paths start at the root. */
export function client(url: string, token?: string) {
  const send = (method: string, path: string, body?: unknown, init: RequestInit = {}) =>
    fetch(url + path, {
      method,
      body: body === undefined ? undefined : JSON.stringify(body),
      ...init,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...init.headers,
      },
    });

  async function request(...args: Parameters<typeof send>): Promise<{ status: number; body: Json }> {
    const response = await send(...args);
    const text = await response.text();
    return {
      status: response.status,
      body: response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text,
    };
  }

  async function ok(...args: Parameters<typeof send>): Promise<Json> {
    const { status, body } = await request(...args);
    if (status >= 300)
      throw Object.assign(new Error(`${args[0]} ${args[1]}: ${JSON.stringify(body)}`), { status }, body);
    return body;
  }

  return {
    url,
    token,
    /** The raw response. */
    send,
    /** The status and the parsed body. */
    request,
    /** The body, or a rejection that has the problem's `status`, `code` and `detail`. */
    ok,
    tool: (name: string, input: unknown = {}) => ok('POST', `/api/v1/tools/${name}`, input),
    /** One whole turn with the app agent. */
    async chat(text: string, conversationId: string = randomUUID()) {
      const response = await send('POST', messagesPath(conversationId), { text });
      if (!response.ok) throw Object.assign(new Error('The turn was refused'), await response.json());
      const events = [];
      for await (const event of readEvents(response)) events.push(event);
      const answer = events.flatMap(({ event, data }) => (event === 'message' ? data.text : [])).join('');
      const { event, data } = events.at(-1) ?? {};
      return { conversationId, answer, done: event === 'done', error: event === 'error' ? data : undefined };
    },
    history: async (conversationId: string) => (await ok('GET', messagesPath(conversationId))).items,
    /** Audit records, oldest first. */
    audit: async (query = ''): Promise<Json[]> =>
      (await ok('GET', `/api/v1/audit/events?limit=500&${query}`)).items.reverse(),
  };
}
export type Client = ReturnType<typeof client>;
