import { isProblem, isRecord } from '@bpms/kernel';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { McpError, ResultSchema, type JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { createParser } from 'eventsource-parser';
import { lost, mediaTypeOf, quoted, requireSuccess, send, textOf, type Line } from '../http.ts';
import { problem } from '../problems.ts';

const CLOSE_MS = 5000;
/** The line's own deadline ends a request first. */
const SDK_SLACK_MS = 1000;
/** The codes by which JSON-RPC says that it did not understand a request. */
const REFUSALS = [-32700, -32600, -32601, -32602];
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** The server has forgotten the session, and has not acted on the request. */
export class SessionEnded extends Error {}

export interface Session {
  request(line: Line, method: string, params: Record<string, unknown>): Promise<Record<string, unknown>>;
  close(): void;
}

/**
 * The SDK's client on a Streamable HTTP transport of our own. The SDK's transport has no headers per request, and
 * cannot tell a request that was never sent from one whose answer was lost.
 */
export async function openSession(url: string, first: Line): Promise<Session> {
  const sessionHeaders: Record<string, string> = {};
  // The client sends a request before it first yields, so this is the line of the request at hand.
  let current = first;

  async function post(message: JSONRPCMessage): Promise<void> {
    const line = current;
    const id = 'method' in message && 'id' in message ? message.id : undefined;
    let isAnswered = id === undefined;

    function receive(text: string): void {
      let received: unknown;
      try {
        received = JSON.parse(line.scrub(text));
      } catch {
        return;
      }
      if (!isRecord(received)) return;
      const isAnswer = received.id === id && !received.method;
      isAnswered ||= isAnswer;
      if (isAnswer || (received.method && 'id' in received)) transport.onmessage?.(received as JSONRPCMessage);
    }

    const headers = {
      ...sessionHeaders,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    };
    const answer = await send(line, { url, method: 'POST', headers, body: JSON.stringify(message) }, (head) => {
      const sessionId = head.headers['mcp-session-id'];
      if (typeof sessionId === 'string') sessionHeaders['mcp-session-id'] ??= sessionId;
      if (head.status !== 200 || mediaTypeOf(head).essence !== 'text/event-stream') return undefined;
      const [parser, decoder] = [createParser({ onEvent: ({ data }) => receive(data) }), new TextDecoder()];
      return (chunk) => (parser.feed(decoder.decode(chunk, { stream: true })), isAnswered);
    });
    // The specification says 404, and many servers say 400.
    if (
      'mcp-session-id' in headers &&
      (answer.status === 404 || (answer.status === 400 && /session/i.test(textOf(answer))))
    )
      throw new SessionEnded();
    requireSuccess(line, answer);
    if (!isAnswered) receive(textOf(answer));
    if (!isAnswered) throw lost('The upstream ended its answer without an MCP result.');
  }

  const transport: Transport = {
    start: () => Promise.resolve(),
    close: () => Promise.resolve(transport.onclose?.()),
    setProtocolVersion: (version) => void (sessionHeaders['mcp-protocol-version'] = version),
    send: post,
  };
  const timeout = ({ deadline }: Line): number => deadline - Date.now() + SDK_SLACK_MS;
  const client = new Client({ name: 'bpms', version: '1' }, { jsonSchemaValidator });
  await client.connect(transport, { timeout: timeout(first) }).catch((cause: unknown) => {
    if (isProblem(cause) && cause.code !== 'core.outcome-unknown') throw cause;
    throw problem('mount.unavailable', isProblem(cause) ? cause.message : 'The upstream opened no MCP session.', {
      cause,
    });
  });

  return {
    request(line, method, params) {
      current = line;
      return client.request({ method, params }, ResultSchema, { timeout: timeout(line) }).catch((error: unknown) => {
        if (isProblem(error) || error instanceof SessionEnded) throw error;
        if (!(error instanceof McpError) || Date.now() >= line.deadline) throw lost('The upstream gave no MCP result.');
        const code = REFUSALS.includes(error.code) ? 'mount.upstream-refused' : 'mount.upstream-failed';
        throw problem(code, `The upstream answered: ${quoted(error.message)}`);
      });
    },
    close() {
      if (!sessionHeaders['mcp-session-id']) return;
      const line = { ...current, deadline: Date.now() + CLOSE_MS };
      send(line, { url, method: 'DELETE', headers: sessionHeaders }).catch(() => undefined);
    },
  };
}
