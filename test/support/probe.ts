import type { Client, Json } from './client.ts';
import type { Declared } from './declarations.ts';

export interface Answer {
  status: number;
  /** Parsed where it is JSON. */
  body: Json;
}

/** A live feed never ends, so it is read up to its first silence, which a keep-alive comment marks. */
async function bodyOf(response: Response, isFeed: boolean): Promise<Json> {
  if (response.headers.get('content-type')?.match(/[/+]json/)) return response.json();
  let text = '';
  for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += piece;
    if (isFeed && /\n:/.test(text)) break;
  }
  return text;
}

/** The call as a request at its own route. */
export function requestOf(call: Declared, { ...body }: Json): [method: string, path: string, body?: Json] {
  const take = (field: string) => [body[field], delete body[field]][0];
  const path = call.path.replace(/\{(\w+)\}/g, (_part, field) => encodeURIComponent(take(field) ?? 'x'));
  const query = new URLSearchParams(
    Object.keys(body)
      .filter(call.inQuery)
      .flatMap((field) => [take(field)].flat().map((value) => [field, value])),
  );
  const target = query.size > 0 ? `${path}?${query}` : path;
  return call.method === 'get' || call.method === 'delete'
    ? [call.method.toUpperCase(), target]
    : [call.method.toUpperCase(), target, body];
}

export async function send(user: Client, call: Declared, input: Json): Promise<Answer> {
  const response = await user.send(...requestOf(call, input));
  return { status: response.status, body: await bodyOf(response, call.reads) };
}

/** Maps a few at a time, in order. */
export async function inParallel<T, R>(items: readonly T[], map: (item: T) => Promise<R>, width = 16): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const work = async () => {
    for (const [index, item] of queue) results[index] = await map(item);
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}
