import getPort from 'get-port';
import { installMongodb } from './install.ts';
import { startServer, type Server } from './server-process.ts';

/** One server on loopback. `options` are further arguments of mongod. */
export async function startMongodb(options: readonly string[] = []): Promise<Server> {
  const command = await installMongodb();
  return startServer('mongodb', async (folder) => {
    const port = await getPort({ host: '127.0.0.1' });
    return {
      address: `mongodb://127.0.0.1:${port}`,
      command,
      args: [
        `--dbpath=${folder}`,
        '--bind_ip=127.0.0.1',
        `--port=${port}`,
        '--nounixsocket',
        '--quiet',
        '--wiredTigerCacheSizeGB=0.5',
        '--setParameter=diagnosticDataCollectionEnabled=false',
        ...options,
      ],
      ready: 'Waiting for connections',
    };
  });
}
