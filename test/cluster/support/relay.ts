import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { Transform } from 'node:stream';

/** Passes connections from a loopback port on to a server while it is open. Closing it stands for an outage. */
export function relayTo(host: string, port: number, from: number) {
  const sockets = new Set<Socket>();
  let isMute = false;
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host, port, noDelay: true });
    for (const socket of [near, far]) {
      socket.on('error', () => [near, far].forEach((end) => end.destroy())).on('close', () => sockets.delete(socket));
      sockets.add(socket);
    }
    const answers = new Transform({ transform: (chunk, _, done) => done(null, isMute ? undefined : chunk) });
    near.pipe(far).pipe(answers).pipe(near);
  });
  return {
    open() {
      isMute = false;
      return once(server.listen(from, '127.0.0.1'), 'listening');
    },
    /** Until it is closed, requests still arrive and their answers are lost. */
    mute: () => void (isMute = true),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
