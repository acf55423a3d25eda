import { createHash } from 'node:crypto';
import escape from 'escape-html';
import type { AuthorizationRequest } from './authorization-request.ts';
import { isLoopback, publisherOf } from './clients.ts';
import { IDENTITY_PROVIDERS_SCRIPT } from './identity-providers-script.ts';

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

const source = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** It has no form-action, which browsers would also apply to each redirect that the client makes after consent. */
export const PAGE_HEADERS = {
  'content-security-policy': `default-src 'none'; style-src ${source(STYLE)}; script-src ${source(IDENTITY_PROVIDERS_SCRIPT)}; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'`,
  'x-frame-options': 'DENY',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

interface Markup {
  markup: string;
}
type Part = string | Markup | Markup[] | false | undefined;

function render(part: Part): string {
  if (!part) return '';
  if (typeof part === 'string') return escape(part);
  return Array.isArray(part) ? part.map(render).join('\n') : part.markup;
}

/** Every string that is put in stays text. */
const markup = (template: TemplateStringsArray, ...parts: Part[]): Markup => ({
  markup: String.raw({ raw: template }, ...parts.map(render)),
});

export function page(title: string, alert: string | undefined, body?: Markup): string {
  return markup`<!doctype html>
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
</html>`.markup;
}

/** A client picks its own name, so the page also says who vouches for it and where the access would go. */
function asker({ client, redirectUri }: AuthorizationRequest): Markup {
  const url = new URL(redirectUri);
  const publisher = publisherOf(client.client_id);
  const program = `a program on this device (${isLoopback(url) ? url.host : url.protocol})`;
  return markup`<p><strong><bdi>${client.client_name || 'An MCP client'}</bdi></strong>
(${publisher ? `described by ${publisher}` : 'name not verified'}) asks to act as you in BPMS.
The access goes to <strong>${url.protocol === 'https:' && !isLoopback(url) ? url.host : program}</strong>.
Go on only if you started this yourself.</p>`;
}

export function signInPage(
  request: AuthorizationRequest,
  given: { email: string; tenant: string },
  alert?: string,
): string {
  return page(
    'Sign in',
    alert,
    markup`${asker(request)}
<form method="post">
<input type="hidden" name="step" value="sign-in">
<label>Email <input name="email" value="${given.email}" inputmode="email" autocomplete="username" required autofocus></label>
<label>Password <input name="password" type="password" autocomplete="current-password" required></label>
<label>Tenant <input name="tenant" value="${given.tenant}" autocapitalize="none" required></label>
<button>Sign in</button>
</form>
<script type="module">${{ markup: IDENTITY_PROVIDERS_SCRIPT }}</script>`,
  );
}

export function passwordPage(session: string, alert?: string): string {
  return page(
    'Choose a new password',
    alert,
    markup`<p>You signed in with a one-time password.</p>
<form method="post">
<input type="hidden" name="step" value="password">
<input type="hidden" name="session" value="${session}">
<label>One-time password <input name="currentPassword" type="password" autocomplete="current-password" required></label>
<label>New password <input name="newPassword" type="password" autocomplete="new-password" required></label>
<label>New password again <input name="repeatedPassword" type="password" autocomplete="new-password" required></label>
<button>Change password</button>
</form>`,
  );
}

interface Offer {
  session: string;
  account: { email: string; tenant: string };
  authorities: { name: string; ticked: boolean }[];
  lifetime: string;
}

export function consentPage(
  request: AuthorizationRequest,
  { session, account, authorities, lifetime }: Offer,
  alert?: string,
): string {
  const boxes = authorities.map(
    ({ name, ticked }) =>
      markup`<label><input type="checkbox" name="authorities" value="${name}"${ticked && ' checked'}> ${name}</label>`,
  );
  return page(
    'Connect an MCP client',
    alert,
    markup`${asker(request)}
<p>You are <strong>${account.email}</strong> in the tenant <strong>${account.tenant}</strong>.</p>
<form method="post">
<input type="hidden" name="session" value="${session}">
<fieldset><legend>It may use these authorities</legend>
${boxes}
</fieldset>
<label><input type="checkbox" name="clientMayApprove" value="true"> Let this client's own prompts approve destructive calls. Otherwise you approve each one in BPMS.</label>
<p>The access lasts ${lifetime}. You can revoke it at any time among your MCP tokens.</p>
<button name="step" value="allow">Allow</button>
<button name="step" value="deny">Deny</button>
</form>`,
  );
}
