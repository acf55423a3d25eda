import { createHash } from 'node:crypto';

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 32rem; margin: 15vh auto; padding: 0 1rem; }
input, button { font: inherit; display: block; margin: 0.5rem 0 1rem; }
`;

const SCRIPT = `
const form = document.querySelector('form');
const say = (text) => (document.querySelector('[role=status]').textContent = text);
form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const [file] = form.elements.file.files;
  const url = new URL(location.href);
  url.searchParams.set('name', file.name);
  form.elements.send.disabled = true;
  say('Uploading…');
  try {
    const headers = { 'content-type': 'application/octet-stream' };
    const response = await fetch(url, { method: 'POST', headers, body: file });
    form.hidden = response.ok;
    say(response.ok ? file.name + ' has arrived. Go back to your assistant and tell it so.' : (await response.json()).detail);
  } catch {
    say('The upload did not get through. Try again.');
  }
  form.elements.send.disabled = false;
});
`;

const source = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export const PAGE_HEADERS = {
  'Content-Security-Policy': `default-src 'none'; connect-src 'self'; style-src ${source(STYLE)}; script-src ${source(SCRIPT)}; frame-ancestors 'none'`,
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

const FORM = `<form>
<label for="file">Choose the spreadsheet (CSV or xlsx). This link takes one file.</label>
<input id="file" name="file" type="file" required>
<button name="send">Upload</button>
</form>
<p role="status"></p>
<script>${SCRIPT}</script>`;

/** The form, or why the link no longer works. The refusal is the server's own text. */
export function uploadPage(refusal?: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Upload a file</title>
<style>${STYLE}</style>
<main>
<h1>Upload a file</h1>
${refusal ? `<p role="alert">${refusal}</p>` : FORM}
</main>
</html>`;
}
