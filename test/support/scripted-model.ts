import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from './client.ts';

export interface ModelCall {
  /** The Chat Completions request. */
  body: Json;
  headers: Json;
  /** The last user message. */
  question: string;
  /** The tool results since then, parsed where they are JSON. */
  results: Json[];
  tools: string[];
  /** Streams text ahead of the script's own reply. */
  write(text: string): void;
  /** Resolves when the product hangs up, or the reply has ended. */
  closed: Promise<unknown>;
}

/** Text, or tool calls as `[name, input]`, or an HTTP status, or a stream cut short. */
export type Reply =
  | string
  | { text?: string; reasoning?: string; calls: [string, unknown][] }
  | { status: number; message?: string }
  | { cut: true };
export type Script = (call: ModelCall) => Reply | Promise<Reply>;

/** Calls the tool, then answers with its result as JSON. */
export const callsTool =
  (name: string, input: unknown = {}): Script =>
  ({ results }) =>
    results.length > 0 ? JSON.stringify(results[0]) : { calls: [[name, input]] };

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A mock of an OpenAI-compatible server on loopback. Set `script` to decide its replies. */
export async function startScriptedModel() {
  const server = createServer(async (req, res) => {
    const body: Json = await json(req);
    if (req.url!.endsWith('/embeddings')) {
      model.embedded.push(...body.input);
      const vectors = await Promise.all(body.input.map((text: string) => model.embed(text)));
      const data = vectors.map((embedding, index) => ({ index, embedding }));
      const status = vectors.includes(undefined) ? 400 : 200;
      return res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ data }));
    }
    const since = body.messages.slice(body.messages.findLastIndex(({ role }) => role === 'user'));
    const chunk = (content: object) => {
      if (!res.headersSent) res.writeHead(200, { 'content-type': 'text/event-stream' });
      res.write(
        `data: ${JSON.stringify({ id: 'mock', object: 'chat.completion.chunk', model: body.model, ...content })}\n\n`,
      );
    };
    const delta = (delta: object, finish_reason: string | null = null) =>
      chunk({ choices: [{ index: 0, delta, finish_reason }] });
    const call: ModelCall = {
      body,
      headers: req.headers,
      question: since[0].content,
      results: since.filter(({ role }) => role === 'tool').map(({ content }) => parsed(content)),
      tools: body.tools?.map((tool) => tool.function.name) ?? [],
      write: (content) => delta({ content }),
      closed: once(res, 'close'),
    };
    model.calls.push(call);

    const reply = await model.script(call);
    const step = typeof reply === 'string' ? { text: reply, calls: [] } : reply;
    if ('cut' in step) return res.end();
    if ('status' in step)
      return res
        .writeHead(step.status, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error: { message: step.message ?? 'Scripted' } }));
    if ('reasoning' in step) delta({ reasoning_content: step.reasoning });
    if (step.text) call.write(step.text);
    for (const [index, [name, input]] of step.calls.entries()) {
      const text = typeof input === 'string' ? input : JSON.stringify(input);
      delta({
        tool_calls: [
          { index, id: `call_${model.calls.length}_${index}`, type: 'function', function: { name, arguments: text } },
        ],
      });
    }
    delta({}, step.calls.length > 0 ? 'tool_calls' : 'stop');
    chunk({ choices: [], usage: { prompt_tokens: 20, completion_tokens: 5, total_tokens: 25 } });
    res.end('data: [DONE]\n\n');
  });
  server.keepAliveTimeout = 600_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const model = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    script: (() => 'Hello.') as Script,
    calls: [] as ModelCall[],
    /** Undefined refuses the request. */
    embed: (_text: string): number[] | undefined | Promise<number[] | undefined> => [1],
    /** Every text that was sent for embedding. */
    embedded: [] as string[],
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
  return model;
}
export type ScriptedModel = Awaited<ReturnType<typeof startScriptedModel>>;
