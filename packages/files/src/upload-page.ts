import { markup, type HtmlPage } from '@bpms/http';
import type { Problem } from '@bpms/kernel';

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

const title = 'Upload a file';

export const UPLOAD_PAGE: HtmlPage = {
  title,
  script: SCRIPT,
  body: markup`<form>
<label for="file">Choose the spreadsheet (CSV or xlsx). This link takes one file.</label>
<input id="file" name="file" type="file" required>
<button name="send">Upload</button>
</form>
<p role="status"></p>`,
};

export const closedUploadPage = ({ status, message }: Problem): HtmlPage => ({
  title,
  alert: status === 401 ? 'This link has been withdrawn.' : message,
});
