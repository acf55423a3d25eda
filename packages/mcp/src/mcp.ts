import { toolResultBytes } from '@bpms/agent';
import type { Core, Feature } from '@bpms/kernel';
import { readAddresses, type Addresses } from './addresses.ts';
import type { McpParts } from './connection.ts';
import { endpointRoutes } from './endpoint.ts';

export interface Mcp {
  feature: Feature;
  addresses: Addresses;
}

export function createMcp(core: Core, parts: Pick<McpParts, 'confirmations' | 'operationRetentionMs'>): Mcp {
  const addresses = readAddresses(core);
  return {
    addresses,
    feature: {
      routes: endpointRoutes({ ...core, ...parts, resultBytes: toolResultBytes(core.settings) }, addresses),
      mount(app) {
        app.options('/mcp', ({ headers }, res) => {
          const refusal = addresses.refusal(headers);
          if (refusal) throw refusal;
          const allowed = { origin: headers.origin, headers: headers['access-control-request-headers'] };
          for (const [name, value] of Object.entries(allowed))
            if (value) res.set(`access-control-allow-${name}`, value);
          res.set('access-control-max-age', '600').status(204).end();
        });
      },
    },
  };
}
