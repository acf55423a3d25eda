import { coreProblem, isProblem, limit, nestsDeeperThan, type Problem, type Settings } from '@bpms/kernel';
import express, { type Request, type RequestHandler, type Response } from 'express';

/** A request with no body counts as `{}`. */
export type ReadJson = (req: Request, res: Response, maxBytes?: number) => Promise<unknown>;

export const jsonBodyBytes = (settings: Settings): number => limit(settings, 'json-body-bytes', 1_000_000);

export const bodyTooLarge = (maxBytes: number): Problem =>
  coreProblem('core.too-large', `The body may hold at most ${maxBytes} bytes.`);

/** A client that closes after one request would get a reset in place of an answer that came while it was sending. */
const PATIENCE_BYTES = 8_000_000;

/**
 * A body parser reads a body that is too large to its end before it says so, and a body need not have one. This calls
 * `refuse` once the limit is well passed. Start the parser in the same tick, since this sets the body flowing.
 */
export function refuseEndlessBody(req: Request, maxBytes: number, refuse: (problem: Problem) => void): void {
  if (!req.headers['transfer-encoding'] && Number(req.headers['content-length'] ?? 0) <= maxBytes) return;
  let bytes = 0;
  req.on('data', function count({ length }: Buffer) {
    if ((bytes += length) <= maxBytes + PATIENCE_BYTES) return;
    req.off('data', count);
    refuse(bodyTooLarge(maxBytes));
  });
}

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Counts the signs within texts too, but at the speed of a memory search. */
function hasMoreSignsThan(most: number, json: Buffer): boolean {
  let signs = 0;
  for (const sign of ',[{')
    for (let at = -1; (at = json.indexOf(sign.charCodeAt(0), at + 1)) >= 0;) if (++signs > most) return true;
  return false;
}

/** Counts on the bytes, since a value of three bytes takes twenty times that once it is parsed. */
export function hasMoreValuesThan(most: number, json: Buffer): boolean {
  if (json.length <= most || !hasMoreSignsThan(most, json)) return false;
  for (let at = 0, values = 0, inText = false; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) inText = !inText;
    else if (byte === BACKSLASH) at++;
    else if (!inText && (byte === COMMA || byte === BRACKET || byte === BRACE) && ++values > most) return true;
  }
  return false;
}

function refusal(status: number | undefined, maxBytes: number): Problem {
  if (status === 413) return bodyTooLarge(maxBytes);
  if (status === 415) return coreProblem('core.unsupported-media-type', 'Send the body as application/json, in UTF-8.');
  return coreProblem('core.validation-failed', 'The body is not valid JSON.');
}

export function jsonReader(settings: Settings): ReadJson {
  const defaultBytes = jsonBodyBytes(settings);
  const levels = limit(settings, 'json-depth', 64);
  const values = limit(settings, 'json-values', 200_000);
  const parsers = new Map<number, RequestHandler>();

  function verify(_req: unknown, _res: unknown, json: Buffer, charset: string): void {
    if (charset !== 'utf-8') throw refusal(415, defaultBytes);
    if (hasMoreValuesThan(values, json))
      throw coreProblem('core.too-large', `The body may hold at most ${values} values.`);
  }

  return (req, res, maxBytes = defaultBytes) =>
    new Promise((resolve, reject) => {
      const parse = parsers.get(maxBytes) ?? express.json({ limit: maxBytes, verify });
      parsers.set(maxBytes, parse);
      refuseEndlessBody(req, maxBytes, reject);
      void parse(req, res, (error?: unknown) => {
        const body: unknown = req.body;
        if (error) reject(isProblem(error) ? error : refusal((error as { status?: number }).status, maxBytes));
        else if (nestsDeeperThan(levels, body))
          reject(coreProblem('core.validation-failed', `The body may nest at most ${levels} levels.`));
        else if (body !== undefined) resolve(body);
        else if (req.headers['transfer-encoding'] ?? Number(req.headers['content-length']))
          reject(refusal(415, maxBytes));
        else resolve({});
      });
    });
}
