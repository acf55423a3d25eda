import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState } from 'react';
import { eventsOf, pause, send } from './http.ts';

const RECONNECT_MS = 3000;

/**
 * Follows a server-sent feed, connects again when it breaks, and says whether it is connected. `path` is asked at each
 * connection. A hidden tab lets go, since a browser has only six connections to a server over HTTP/1.1.
 */
export function useFeed<Data>(path: () => string, onEvent: (event: string | undefined, data: Data) => void): boolean {
  const visible = useDocumentVisibility() === 'visible';
  const [connected, setConnected] = useState(false);
  const currentPath = useEffectEvent(path);
  const handle = useEffectEvent(onEvent);
  useEffect(() => {
    if (!visible) return;
    const stop = new AbortController();
    async function read(): Promise<void> {
      const response = await send(currentPath(), { signal: stop.signal });
      setConnected(true);
      for await (const { event, data } of eventsOf<Data>(response)) handle(event, data);
    }
    async function follow(): Promise<void> {
      while (!stop.signal.aborted) {
        await read().catch(() => undefined);
        setConnected(false);
        await pause(RECONNECT_MS);
      }
    }
    void follow();
    return () => stop.abort();
  }, [visible]);
  return connected;
}
