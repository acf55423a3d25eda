import type { ServerResponse } from 'node:http';
import { duration, type Settings } from '@bpms/kernel';

/** Headers wait this long for a first event, so that a quick answer takes one write fewer. */
const HEADERS_WAIT_MS = 25;
const MAX_UNSENT_BYTES = 8_000_000;
const MAX_STALLED_MS = 60_000;

/** Server-sent events. A reader that falls too far behind is cut off, so memory stays bounded. */
export interface EventStream {
  /** Sends JSON. `event` may be undefined for protocols with unnamed events. */
  send(event: string | undefined, data: unknown, id?: string | number): void;
  /** Sends `{text}`. While the reader lags, pieces are joined instead of queued. */
  sendText(event: string, text: string): void;
  /** Resolves when the reader has caught up or gone. */
  drained(): Promise<void>;
  end(): void;
}

export type OpenEventStream = (res: ServerResponse) => EventStream;

export function eventStreams(settings: Settings): OpenEventStream {
  const keepAliveMs = settings.file('gateway.keep-alive', duration.prefault('10s'));

  return (res) => {
    res.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store', 'x-accel-buffering': 'no' });
    let held: { event: string; text: string } | undefined;
    let stalledMs = 0;
    let timer = setTimeout(() => {
      res.flushHeaders();
      timer = setInterval(keepAlive, keepAliveMs);
    }, HEADERS_WAIT_MS);
    // A client that has already left sends no `close`.
    if (res.destroyed) clearTimeout(timer);
    else res.on('close', () => clearTimeout(timer));
    res.on('drain', () => {
      stalledMs = 0;
      release();
    });

    function keepAlive(): void {
      if (res.writableLength === 0) write(':keep-alive\n\n');
      else if ((stalledMs += keepAliveMs) > MAX_STALLED_MS) res.destroy();
    }
    function write(text: string): void {
      if (res.writableLength > MAX_UNSENT_BYTES) res.destroy();
      else if (!res.writableEnded) res.write(text);
    }
    function frame(event: string | undefined, data: unknown, id?: string | number): void {
      write(
        `${id === undefined ? '' : `id:${id}\n`}${event ? `event:${event}\n` : ''}data:${JSON.stringify(data)}\n\n`,
      );
    }
    function release(): void {
      if (held) frame(held.event, { text: held.text });
      held = undefined;
    }

    return {
      send(event, data, id) {
        release();
        frame(event, data, id);
      },
      sendText(event, text) {
        if (held?.event !== event) release();
        held = { event, text: (held?.text ?? '') + text };
        if (!res.writableNeedDrain) release();
      },
      drained: () =>
        new Promise((resolve) => {
          if (!res.writableNeedDrain || res.destroyed) return resolve();
          const done = (): void => {
            res.off('drain', done).off('close', done);
            resolve();
          };
          res.on('drain', done).on('close', done);
        }),
      end() {
        release();
        res.end();
      },
    };
  };
}

/** Aborts when the client leaves before the response has ended. */
export function clientSignal(res: ServerResponse): AbortSignal {
  const controller = new AbortController();
  if (res.destroyed) controller.abort();
  res.on('close', () => res.writableEnded || controller.abort());
  return controller.signal;
}
