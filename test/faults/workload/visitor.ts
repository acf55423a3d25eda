import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { client, messagesPath, readEvents, type Json } from '../../support/client.ts';
import { mcpRequest, MODERN, outputOf } from '../../support/mcp.ts';
import type { Verdict } from '../verdict.ts';
import { toldBy, type Ledger, type Told } from './ledger.ts';
import { tenantsIn, type Tenant } from './tenants.ts';

const PATIENCE_MS = 150_000;
const REPEATS = 10;
const REPEAT_AFTER_MS = 500;

export interface Answer {
  told: Told;
  /** 0 if none came. */
  status: number;
  body?: Json;
}

/** One tenant's calls, on each surface. None rejects: a call that gets no answer is `unknown`. */
export function visitor(url: string, tenant: Tenant, ledger: Ledger, { judge }: Verdict) {
  const signal = () => AbortSignal.timeout(PATIENCE_MS);

  function heard(status: number, body?: Json): Answer {
    const kind = [status || 'no answer', status >= 300 || status === 0 ? body?.code : ''].join(' ').trim();
    ledger.answers.set(kind, (ledger.answers.get(kind) ?? 0) + 1);
    const owners = tenantsIn(JSON.stringify(body ?? ''));
    if (owners.length > 0) judge('foreignText', `${owners}` === `${tenant.index}`, { to: tenant.index, body });
    return { told: toldBy(status), status, body };
  }
  const unanswered = ({ name }: Error) => heard(0, name === 'TimeoutError' ? { code: 'in time' } : undefined);

  /** Bytes are sent as they are, and anything else as JSON. */
  function post(token: string, path: string, body?: unknown, headers = {}) {
    const isFile = body instanceof Buffer;
    return client(url, token)
      .request('POST', path, isFile ? undefined : body, { headers, signal: signal(), ...(isFile && { body }) })
      .then(({ status, body }) => heard(status, body), unanswered);
  }

  /** Repeats the call under one Idempotency-Key until its outcome is known, and once more as a careless client would. */
  async function insist(token: string, path: string, body: unknown): Promise<Answer> {
    const headers = { 'idempotency-key': randomUUID() };
    for (let attempt = 1; ; attempt++) {
      const answer = await post(token, path, body, headers);
      if (answer.told === 'done') await post(token, path, body, headers);
      if (answer.told === 'refused' && attempt > 1) return { ...answer, told: 'unknown' };
      if (answer.told !== 'unknown' || attempt === REPEATS) return answer;
      await sleep(REPEAT_AFTER_MS);
    }
  }

  return {
    post,
    insist,
    tool: (name: string, input: unknown, token = tenant.admin.token) => post(token, `/api/v1/tools/${name}`, input),
    keyed: (name: string, input: unknown) => insist(tenant.admin.token, `/api/v1/tools/${name}`, input),
    upload: (text: string, token = tenant.admin.token) =>
      insist(token, '/api/v1/files?name=filings.csv', Buffer.from(text)),

    async mcp(name: string, input: unknown, token = tenant.mcpToken): Promise<Answer> {
      const { headers, message } = mcpRequest(MODERN, 'tools/call', { name, arguments: input });
      const answer = await post(token, '/mcp', message, headers);
      if (answer.told !== 'done') return answer;
      if (!answer.body.result) return heard(500, { code: `JSON-RPC ${answer.body.error?.code}` });
      const output = outputOf(answer.body.result);
      return output.error ? heard(output.error.status, output.error) : { ...answer, body: output };
    },

    /** The body of a turn that is done holds the results of its tool calls. An `error` event counts as a refusal. */
    async turn(text: string, conversationId: string, token = tenant.admin.token): Promise<Answer> {
      try {
        const path = messagesPath(conversationId);
        const response = await client(url, token).send('POST', path, { text }, { signal: signal() });
        if (!response.ok) return { ...heard(response.status, await response.json()), told: 'refused' };
        let answer = '';
        for await (const { event, data } of readEvents(response)) {
          if (event === 'message') answer += data.text;
          // The platform may add a paragraph of its own.
          if (event === 'done') return heard(200, JSON.parse(answer.split('\n\n')[0]));
          if (event === 'error')
            return { ...heard(data.status, data), told: data.code === 'core.outcome-unknown' ? 'unknown' : 'refused' };
        }
        return heard(0);
      } catch (error) {
        return unanswered(error);
      }
    },

    history: (conversationId: string) =>
      client(url, tenant.admin.token)
        .request('GET', `${messagesPath(conversationId)}?limit=500`, undefined, { signal: signal() })
        .then(({ status, body }) => heard(status, body), unanswered),
  };
}
export type Visitor = ReturnType<typeof visitor>;
