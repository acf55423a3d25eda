import { authenticate, bodyTooLarge, callOf, jsonBodyBytes, jsonReader } from '@bpms/http';
import { coreProblem, defineRoute, INSTALLATION, isProblem, type Caller, type Problem, type Route } from '@bpms/kernel';
import type { Request, Response } from 'express';
import type { Addresses } from './addresses.ts';
import type { Connection, McpParts } from './connection.ts';
import type { Protocol } from './protocol.ts';
import { scopeOf } from './scope.ts';

const [PARSE_ERROR, SERVER_ERROR] = [-32700, -32000];

/** A refusal that comes before the protocol, in a shape that its clients show. */
function errorBody(problem: Problem): object {
  const code = problem.status === 400 ? PARSE_ERROR : SERVER_ERROR;
  return { jsonrpc: '2.0', id: null, error: { code, message: problem.message, data: problem } };
}

/** `/mcp`: the checks that come before any message is read, and then the protocol. */
export function endpointRoutes(parts: McpParts, addresses: Addresses): Route[] {
  const { tools, audit, settings } = parts;
  const readJson = jsonReader(settings);
  const usualBytes = jsonBodyBytes(settings);
  let protocol: Promise<Protocol> | undefined;

  async function admit(req: Request, res: Response): Promise<Caller> {
    const refusal = addresses.refusal(req.headers);
    if (refusal) {
      const entry = { tenant: INSTALLATION, surface: 'mcp', tool: 'origin_check', outcome: 'refused' } as const;
      await audit.record({ ...entry, code: refusal.code, address: req.ip });
      throw refusal;
    }
    if (req.headers.origin) {
      res.setHeader('access-control-allow-origin', req.headers.origin);
      res.setHeader('access-control-expose-headers', 'www-authenticate');
    }
    return authenticate(parts, req, ['mcp-token'], 'mcp').catch((error: unknown) => {
      if (isProblem(error, 'core.authentication-required')) {
        const metadata = `resource_metadata="${addresses.baseUrl(req.headers)}/.well-known/oauth-protected-resource/mcp"`;
        res.setHeader(
          'www-authenticate',
          `Bearer ${req.headers.authorization ? 'error="invalid_token", ' : ''}${metadata}`,
        );
      }
      throw error;
    });
  }

  /** Only the body says which tool it is for, so a long one is read up to the largest limit and then held to its own. */
  async function readMessage(caller: Caller, req: Request, res: Response): Promise<unknown> {
    const declaredBytes = req.headers['content-encoding'] ? NaN : Number(req.headers['content-length']);
    if (declaredBytes <= usualBytes) return readJson(req, res);
    const offered = await tools.offered(caller, 'mcp');
    const message = await readJson(req, res, Math.max(usualBytes, ...offered.map((tool) => tool.maxInputBytes ?? 0)));
    const name = (message as { params?: { name?: unknown } }).params?.name;
    const maxBytes = offered.find((tool) => tool.name === name)?.maxInputBytes ?? usualBytes;
    if ((declaredBytes || Buffer.byteLength(JSON.stringify(message))) > maxBytes) throw bodyTooLarge(maxBytes);
    return message;
  }

  async function serve({ req, res }: { req: Request; res: Response }): Promise<void> {
    const caller = await admit(req, res);
    if (req.method !== 'POST') {
      res.setHeader('allow', 'POST');
      throw coreProblem('core.method-not-allowed', 'This endpoint keeps no sessions, and takes only POST.');
    }
    const scope = scopeOf(req.url);
    const connection: Connection = {
      caller,
      scope,
      call: (tool, input) => tools.call({ ...callOf(req, caller, tool, input, 'mcp'), scope }),
    };
    const message = await readMessage(caller, req, res);
    protocol ??= import('./protocol.ts').then(({ createProtocol }) => createProtocol(parts));
    await (
      await protocol
    )(connection, message, req, res);
  }

  return (['post', 'get', 'delete'] as const).map((method) =>
    defineRoute({
      method,
      path: '/mcp',
      operationId: `${method}Mcp`,
      tag: 'mcp',
      summary: 'The Model Context Protocol, over streamable HTTP.',
      accepts: 'anyone',
      response: { status: 200 },
      errorBody,
      handle: serve,
    }),
  );
}
