import type { Egress } from '@bpms/egress';
import { duration, limit, type Settings } from '@bpms/kernel';
import { LRUCache } from 'lru-cache';
import type { ChatModel } from './chat-model.ts';
import { createChatModel } from './chat.ts';
import { createConnection, type Connection } from './connection.ts';
import { createEmbedBatch, type EmbedBatch } from './embedder.ts';
import type { Selection } from './installation-model.ts';
import { createModelTelemetry } from './model-telemetry.ts';

const CACHE = { max: 2000, ttl: 60 * 60 * 1000, ttlResolution: 1000 };

/** Models by tenant, entry, key and name. Making one loads and sends nothing. */
export interface Clients {
  chat(tenant: string, selection: Selection, model: string): ChatModel;
  embedder(tenant: string, selection: Selection, model: string): EmbedBatch;
}

export function createClients(settings: Settings, egress: Egress): Clients {
  const bounds = {
    timeoutMs: settings.file('agent.request-timeout', duration.prefault('30m')),
    maxBytes: limit(settings, 'model-answer-bytes', 64 * 1024 * 1024),
  };
  const outputTokens = limit(settings, 'model-output-tokens', 32_000);
  const telemetry = createModelTelemetry();

  function cached<T extends object>(make: (connection: Connection, model: string) => T) {
    const cache = new LRUCache<string, T>(CACHE);
    return (tenant: string, { endpoint, apiKey }: Selection, model: string): T => {
      const { id, protocol, baseUrl, allowPrivate, contextWindow } = endpoint;
      const key = [tenant, id, protocol, baseUrl, allowPrivate, contextWindow, apiKey, model].join('\n');
      let client = cache.get(key);
      if (!client) cache.set(key, (client = make(createConnection(egress, bounds, endpoint, apiKey), model)));
      return client;
    };
  }

  return {
    chat: cached((connection, model) => createChatModel(connection, model, outputTokens, telemetry)),
    embedder: cached((connection, model) => createEmbedBatch(connection, model, telemetry)),
  };
}
