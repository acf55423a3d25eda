import { client, type Client, type Json } from './client.ts';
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

/** Makes the call at its own route. */
export async function send(
  { url, token }: Pick<Client, 'url' | 'token'>,
  call: Declared,
  input: Json,
): Promise<Answer> {
  const { ...body } = input;
  const take = (field: string) => [body[field], delete body[field]][0];
  const path = call.path.replace(/\{(\w+)\}/g, (_part, field) => encodeURIComponent(take(field) ?? 'x'));
  const query = new URLSearchParams(
    Object.keys(body)
      .filter(call.inQuery)
      .flatMap((field) => [take(field)].flat().map((value) => [field, value])),
  );
  const hasBody = call.method !== 'get' && call.method !== 'delete';
  const response = await client(url, token).send(
    call.method.toUpperCase(),
    `${path}?${query}`,
    hasBody ? body : undefined,
    {
      redirect: 'manual',
    },
  );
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
