/**
 * Runs on the sign-in page. It offers the installation's identity providers, and turns the return from one into the
 * session that the consent step takes. The page works without it for those who have a password.
 */
export const IDENTITY_PROVIDERS_SCRIPT = `
const api = '../api/v1/auth/oidc';
const here = new URL(location.href);
const response = here.searchParams.get('oidc');
here.searchParams.delete('oidc');
history.replaceState(null, '', here);
const add = (tag, properties, parent) => parent.appendChild(Object.assign(document.createElement(tag), properties));
const main = document.querySelector('main');

if (response) {
  const headers = { 'content-type': 'application/json' };
  const answer = await fetch(api + '/sessions', { method: 'POST', headers, body: JSON.stringify({ response }) });
  const { token, detail } = await answer.json();
  if (token) {
    const form = add('form', { method: 'post' }, main);
    add('input', { type: 'hidden', name: 'session', value: token }, form);
    form.submit();
  } else add('p', { textContent: detail }, main).setAttribute('role', 'alert');
}
for (const { name, url } of (await (await fetch(api + '/issuers')).json()).items) {
  const href = url + '?' + new URLSearchParams({ returnTo: here.pathname + here.search });
  add('a', { href, textContent: 'Sign in with ' + name }, add('p', {}, main));
}
`;
