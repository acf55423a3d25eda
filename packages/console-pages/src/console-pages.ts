import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { distFile, type Feature } from '@bpms/kernel';
import type { Request } from 'express';
import staticFiles from 'express-static-gzip';

/** What the console's build leaves in its page wherever the nonce belongs. */
const NONCE_MARK = '__NONCE__';
const NOT_PAGES = /^\/(api|assets|assistant|mcp|\.well-known)(\/|$)/i;
/** Addresses that the platform hands out. */
const ALWAYS_PAGES = /^\/(confirmations\/[^/]+)?$/;

const policy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** The console routes in the browser, so any other path that a browser opens gets the page too. */
function asksForPage(req: Request): boolean {
  if ((req.method !== 'GET' && req.method !== 'HEAD') || NOT_PAGES.test(req.path)) return false;
  return ALWAYS_PAGES.test(req.path) || req.accepts('json', 'html') === 'html';
}

/** Serves the built console at the gateway's root. */
export function createConsolePages(): Feature {
  let page: string | undefined;
  return {
    mount(app) {
      // A file's name holds the hash of its content, so it can be kept for ever.
      const serveStatic = { immutable: true, maxAge: '1y', redirect: false };
      const options = { enableBrotli: true, orderPreference: ['br'], index: false, serveStatic };
      app.use('/assets', staticFiles(distFile('console/assets'), options));
      app.use(async (req, res, next) => {
        if (!asksForPage(req)) return next();
        page ??= await readFile(distFile('console/index.html'), 'utf8');
        const nonce = randomBytes(16).toString('base64');
        res.set({
          'cache-control': 'no-store',
          'content-security-policy': policy(nonce),
          'cross-origin-opener-policy': 'same-origin',
          'referrer-policy': 'no-referrer',
        });
        res.type('html').send(page.replaceAll(NONCE_MARK, nonce));
      });
    },
  };
}
