import { coreProblem, limit, nestsDeeperThan, type Problem, type Settings } from '@bpms/kernel';
import express, { type Request, type RequestHandler, type Response } from 'express';

/** A request with no body counts as `{}`. */
export type ReadJson = (req: Request, res: Response, maxBytes?: number) => Promise<unknown>;

export const jsonBodyBytes = (settings: Settings): number => limit(settings, 'json-body-bytes', 1_000_000);

export const bodyTooLarge = (maxBytes: number): Problem =>
  coreProblem('core.too-large', `The body may hold at most ${maxBytes} bytes.`);

function refusal(status: number | undefined, maxBytes: number): Problem {
  if (status === 413) return bodyTooLarge(maxBytes);
  if (status === 415) return coreProblem('core.unsupported-media-type', 'Send the body as application/json, in UTF-8.');
  return coreProblem('core.validation-failed', 'The body is not valid JSON.');
}

export function jsonReader(settings: Settings): ReadJson {
  const defaultBytes = jsonBodyBytes(settings);
  const levels = limit(settings, 'json-depth', 64);
  const parsers = new Map<number, RequestHandler>();

  return (req, res, maxBytes = defaultBytes) =>
    new Promise((resolve, reject) => {
      const parse = parsers.get(maxBytes) ?? express.json({ limit: maxBytes });
      parsers.set(maxBytes, parse);
      void parse(req, res, (error?: unknown) => {
        const body: unknown = req.body;
        if (error) reject(refusal((error as { status?: number }).status, maxBytes));
        else if (nestsDeeperThan(levels, body))
          reject(coreProblem('core.validation-failed', `The body may nest at most ${levels} levels.`));
        else if (body !== undefined) resolve(body);
        else if (req.headers['transfer-encoding'] ?? Number(req.headers['content-length']))
          reject(refusal(415, maxBytes));
        else resolve({});
      });
    });
}
