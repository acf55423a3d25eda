import { createHash } from 'node:crypto';
import escape from 'escape-html';
import type { Response } from 'express';

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 32rem; margin: 8vh auto; padding: 0 1rem; overflow-wrap: anywhere; }
label { display: block; margin: 0.5rem 0; }
input, button { font: inherit; }
input:not([type=checkbox]) { display: block; box-sizing: border-box; width: 100%; padding: 0.4rem; }
button { margin: 1rem 0.5rem 0 0; padding: 0.4rem 1.2rem; }
fieldset { columns: 13rem; margin: 1rem 0; }
fieldset label { margin: 0; }
[role=alert] { border-left: 0.25rem solid #d33; padding-left: 0.75rem; }
`;

export interface Markup {
  markup: string;
}
type Part = string | Markup | Markup[] | false | undefined;

function render(part: Part): string {
  if (!part) return '';
  if (typeof part === 'string') return escape(part);
  return Array.isArray(part) ? part.map(render).join('\n') : part.markup;
}

/** Every string that is put in stays text. */
export const markup = (template: TemplateStringsArray, ...parts: Part[]): Markup => ({
  markup: String.raw({ raw: template }, ...parts.map(render)),
});

/** A small page outside the console. */
export interface HtmlPage {
  title: string;
  alert?: string;
  body?: Markup;
  /** A module, and the only script that the page may run. It must be the server's own text. */
  script?: string;
}

const source = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The policy has no form-action, which browsers would also apply to each redirect that follows a form. */
export function sendPage(res: Response, status: number, { title, alert, body, script }: HtmlPage): void {
  res.status(status).set({
    'content-security-policy': `default-src 'none'; style-src ${source(STYLE)}; script-src ${script ? source(script) : "'none'"}; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'`,
    'x-frame-options': 'DENY',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
  });
  res.type('html').send(
    markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ markup: STYLE }}</style>
<main>
<h1>${title}</h1>
${alert && markup`<p role="alert">${alert}</p>`}
${body}
</main>
${script && markup`<script type="module">${{ markup: script }}</script>`}
</html>`.markup,
  );
}
