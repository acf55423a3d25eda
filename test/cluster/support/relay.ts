import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** Passes connections from a loopback port on to a store while it is open. Closing it stands for an outage. */
export function relayTo(host: string, port: number, from: number) {
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect({ host, port });
    for (const socket of [near, far])
      sockets.add(socket.on('error', () => [near, far].forEach((end) => end.destroy())));
    near.pipe(far).pipe(near);
  });
  return {
    open: () => once(server.listen(from, '127.0.0.1'), 'listening'),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
