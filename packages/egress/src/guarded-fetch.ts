import type { EgressPolicy, ResponseHeaders, Send, Transfer } from './transfer.ts';

const WITHOUT_BODY = new Set([204, 205, 304]);
const READ_AHEAD_BYTES = 64 * 1024;

const pairsOf = (headers: ResponseHeaders): [string, string][] =>
  Object.entries(headers).flatMap(([name, values = []]) => [values].flat().map((v): [string, string] => [name, v]));

/** It asks for no compression and undoes none, so the size bound is a bound on memory too. */
export function guardedFetch(send: Send, policy: EgressPolicy): typeof fetch {
  return async (input, init) => {
    // A Request follows its signal only until it is collected, so the transfer gets the caller's own.
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    const request = new Request(input, { ...init, signal: null });
    const { url, method } = request;
    const headers = { 'user-agent': 'bpms', ...Object.fromEntries(request.headers), 'accept-encoding': 'identity' };
    const body = request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;

    return new Promise<Response>((resolve, reject) => {
      let reader: ReadableStreamDefaultController<Uint8Array> | undefined;
      const transfer: Transfer = send({ url, method, headers, body, signal }, policy, {
        onStart(status, answered) {
          const stream = WITHOUT_BODY.has(status)
            ? null
            : new ReadableStream<Uint8Array>(
                {
                  start: (controller) => void (reader = controller),
                  pull: () => transfer.resume(),
                  cancel: (reason) => transfer.cancel(reason),
                },
                new ByteLengthQueuingStrategy({ highWaterMark: READ_AHEAD_BYTES }),
              );
          resolve(new Response(stream, { status, headers: pairsOf(answered) }));
        },
        onData(chunk) {
          reader?.enqueue(chunk);
          if ((reader?.desiredSize ?? 1) <= 0) transfer.pause();
        },
        onEnd: () => reader?.close(),
        onError(error) {
          reject(error);
          reader?.error(error);
        },
      });
    });
  };
}
