import { markup, type HtmlPage, type Markup } from '@bpms/http';
import type { AuthorizationRequest } from './authorization-request.ts';
import { isLoopback, publisherOf } from './clients.ts';
import { IDENTITY_PROVIDERS_SCRIPT } from './identity-providers-script.ts';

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
): HtmlPage {
  return {
    title: 'Sign in',
    alert,
    body: markup`${asker(request)}
<form method="post">
<input type="hidden" name="step" value="sign-in">
<label>Email <input name="email" value="${given.email}" inputmode="email" autocomplete="username" required autofocus></label>
<label>Password <input name="password" type="password" autocomplete="current-password" required></label>
<label>Tenant <input name="tenant" value="${given.tenant}" autocapitalize="none" required></label>
<button>Sign in</button>
</form>`,
    script: IDENTITY_PROVIDERS_SCRIPT,
  };
}

export function passwordPage(session: string, alert?: string): HtmlPage {
  return {
    title: 'Choose a new password',
    alert,
    body: markup`<p>You signed in with a one-time password.</p>
<form method="post">
<input type="hidden" name="step" value="password">
<input type="hidden" name="session" value="${session}">
<label>One-time password <input name="currentPassword" type="password" autocomplete="current-password" required></label>
<label>New password <input name="newPassword" type="password" autocomplete="new-password" required></label>
<label>New password again <input name="repeatedPassword" type="password" autocomplete="new-password" required></label>
<button>Change password</button>
</form>`,
  };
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
): HtmlPage {
  const boxes = authorities.map(
    ({ name, ticked }) =>
      markup`<label><input type="checkbox" name="authorities" value="${name}"${ticked && ' checked'}> ${name}</label>`,
  );
  return {
    title: 'Connect an MCP client',
    alert,
    body: markup`${asker(request)}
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
  };
}
