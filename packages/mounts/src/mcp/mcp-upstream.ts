import { isRecord, type Behavior } from '@bpms/kernel';
import { LRUCache } from 'lru-cache';
import { digest, NotUsable, toolCollector } from '../definition.ts';
import { isShallow, quoted, valueOf, type Line } from '../http.ts';
import { problem } from '../problems.ts';
import { inlineSchema } from '../schema/inline.ts';
import { inSlices } from '../slices.ts';
import type { Mount } from '../store.ts';
import type { CallResult, Upstream } from '../upstream.ts';
import type { Session } from './session.ts';

const MAX_SESSIONS = 2000;
const IDLE_SESSION_MS = 10 * 60_000;
const MAX_PAGES = 500;

type Json = Record<string, unknown>;
const recordsOf = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isRecord) : []);

function behaviorOf(hints: unknown): Behavior {
  if (isRecord(hints) && hints.readOnlyHint === true) return 'read-only';
  return isRecord(hints) && hints.destructiveHint === false ? 'mutating' : 'destructive';
}

function blockText({ type, text, resource, uri, mimeType }: Json): string {
  const words = isRecord(resource) ? resource.text : (text ?? uri);
  const kind = [mimeType, type].find((label) => typeof label === 'string') ?? 'content';
  return typeof words === 'string' ? words : `[${kind}, left out]`;
}

function resultOf({ content, structuredContent, isError }: Json): CallResult {
  const text = recordsOf(content).map(blockText).join('\n');
  if (isError) throw problem('mount.upstream-refused', `The upstream answered: ${quoted(text)}`);
  const value = valueOf(text);
  const isData = typeof value === 'object' && value !== null;
  if (structuredContent == null || !isShallow(structuredContent)) return { result: isData ? value : text };
  const isRepeated = !text || JSON.stringify(value) === JSON.stringify(structuredContent);
  return { result: structuredContent, ...(!isRepeated && { text }) };
}

export function mcpUpstream(): Upstream {
  const sessions = new LRUCache<string, Promise<Session>>({
    max: MAX_SESSIONS,
    ttl: IDLE_SESSION_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose(opening, _, reason) {
      if (reason !== 'delete')
        opening.then(
          (session) => session.close(),
          () => undefined,
        );
    },
  });

  /** Each user has a session of their own, since a server may keep state in it. */
  async function connect(
    mount: Mount,
    line: Line,
    userId = '',
  ): Promise<(method: string, params: Json) => Promise<Json>> {
    const { openSession, SessionEnded } = await import('./session.ts');
    const identity = mount.spec.auth === 'signed' ? '' : digest(JSON.stringify(line.headers));
    const key = [mount.tenant, mount.name, mount.source, userId, identity].join(':');
    const forget = (opening: Promise<Session>): unknown => sessions.peek(key) === opening && sessions.delete(key);

    function open(): Promise<Session> {
      const known = sessions.get(key);
      if (known) return known;
      const opening = openSession(mount.spec.url, line);
      sessions.set(key, opening);
      opening.catch(() => forget(opening));
      return opening;
    }

    await open();
    return async (method, params) => {
      const { _meta } = params as { _meta?: { idempotencyKey: string } };
      const keyed = _meta ? { ...line, headers: { ...line.headers, 'idempotency-key': _meta.idempotencyKey } } : line;
      for (let attempt = 1; ; attempt++) {
        const opening = open();
        try {
          return await (await opening).request(keyed, method, params);
        } catch (error) {
          if (!(error instanceof SessionEnded)) throw error;
          forget(opening);
          if (attempt === 2) throw problem('mount.unavailable', 'The upstream keeps ending its MCP sessions.');
        }
      }
    };
  }

  return {
    async tools(mount, line, only) {
      const request = await connect(mount, line);
      const collector = toolCollector(only);
      let cursor: unknown;
      for (let pages = 0; pages < MAX_PAGES; pages++) {
        const page = await request('tools/list', cursor ? { cursor } : {});
        for await (const tool of inSlices(recordsOf(page.tools))) {
          const { name, description, title, inputSchema, annotations, execution } = tool;
          if (typeof name !== 'string') continue;
          collector.add(name, () => {
            if (isRecord(execution) && execution.taskSupport === 'required')
              throw new NotUsable('It runs only as a task.');
            return {
              description: [description, title].find((text) => typeof text === 'string') ?? '',
              schema: inlineSchema(inputSchema, inputSchema),
              suggestedBehavior: behaviorOf(annotations),
            };
          });
        }
        if (!(cursor = page.nextCursor)) return collector.tools();
      }
      throw problem('mount.bad-definitions', `The upstream's list of tools has more than ${MAX_PAGES} pages.`);
    },

    async prepare({ mount, line, userId, definition, input, idempotencyKey }) {
      const request = await connect(mount, line, userId);
      return async () =>
        resultOf(await request('tools/call', { name: definition.name, arguments: input, _meta: { idempotencyKey } }));
    },
  };
}
