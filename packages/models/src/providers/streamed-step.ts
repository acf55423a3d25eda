import type { Attempt } from '../attempt.ts';
import type { ChatMessage, ToolSpec } from '../chat-model.ts';
import { historyEncoder, listItems } from '../encoded-history.ts';
import type { Provider, ProviderRequest } from '../provider.ts';
import { perToolList } from '../tool-calls.ts';
import type { AnswerReader } from './answer-reader.ts';

/** How a protocol writes a conversation and reads the answer. */
interface Wire<Message> {
  /** The request's field for the messages. */
  list: string;
  /** For a protocol whose system prompt is the first of them. */
  systemMessage?(system: string): Message;
  toMessages(messages: readonly ChatMessage[]): Message[];
  toTools(tools: readonly ToolSpec[]): object[];
  Reader: new (onText: (text: string) => void) => Pick<AnswerReader<never>, 'read' | 'finish'>;
}

/** Calls the SDK with these messages and no tools, and with `via` as its network. */
type Ask<Message> = (request: ProviderRequest, messages: Message[], via: Pick<Attempt, 'fetch'>) => Promise<unknown>;

const ACCEPTED = new Response('');

/** Joins the parts for one write, and lets go of them, since a stream may stay open for minutes. */
function* released(parts: Buffer[]): Generator<Buffer> {
  yield Buffer.concat(parts.splice(0));
}

/**
 * The SDK makes the request. The tools and a long history are most of it and rarely change, so they are encoded once
 * and joined in. The answer is read here: through web streams and an SDK's parser it costs more than a whole turn.
 */
export function streamedStep<Message extends object>(wire: Wire<Message>): (ask: Ask<Message>) => Provider['step'] {
  const opening = `"${wire.list}":[`;
  const encodeHistory = historyEncoder(wire.toMessages);
  const closingOf = perToolList((tools) =>
    Buffer.from(tools.length > 0 ? `,"tools":${JSON.stringify(wire.toTools(tools))}}` : '}'),
  );

  async function outbound(request: ProviderRequest, ask: Ask<Message>) {
    const { earlier, latest } = encodeHistory(request.messages);
    let [url, headers, json] = ['', {} as Record<string, string>, ''];
    await ask(request, wire.toMessages(latest), {
      async fetch(input, init) {
        const given = init?.headers instanceof Headers ? init.headers : new Headers(init?.headers);
        [url, headers, json] = [String(input), Object.fromEntries(given), init?.body as string];
        return ACCEPTED;
      },
    });
    // Within a text the quotes would be escaped, so the first match is the field.
    const start = json.indexOf(opening) + opening.length;
    const parts = [
      Buffer.from(json.slice(0, start)),
      listItems(wire.systemMessage ? [wire.systemMessage(request.system)] : []),
      ...earlier,
      Buffer.from(json.slice(start, -1)),
      closingOf(request.tools),
    ];
    headers['content-length'] = String(parts.reduce((bytes, { length }) => bytes + length, 0));
    return { url, method: 'POST', headers, body: released(parts) };
  }

  return (ask) => (request, attempt) => {
    const reader = new wire.Reader(request.onText);
    return outbound(request, ask)
      .then((made) => attempt.stream(made, reader.read.bind(reader)))
      .then(() => reader.finish());
  };
}
