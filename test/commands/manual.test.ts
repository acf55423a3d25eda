import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { assemble } from '@bpms/assembly';
import { readClusterSettings } from '@bpms/cluster';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { buildGateway } from '@bpms/gateway';
import { createLogger, createSettings } from '@bpms/kernel';
import MarkdownIt from 'markdown-it';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const inFolder = (folder: string, ending: string) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = ['README.md', ...inFolder('docs', '.md')];

/** What a process of either mode reads as it starts, and the variables that the commands name. */
async function knownSettings() {
  const settings = createSettings({
    BPMS_AGENT_PROVIDER: 'openai',
    BPMS_AGENT_MODEL: 'none',
    BPMS_AGENT_ENCRYPTION_KEY: Buffer.alloc(32).toString('base64'),
    BPMS_AGENT_BASE_URL: 'http://127.0.0.1:1/v1',
    BPMS_EVENTSTORE_URL: 'esdb://127.0.0.1:1',
    BPMS_KAFKA_BROKERS: '127.0.0.1:1',
    BPMS_MONGODB_URL: 'mongodb://127.0.0.1:1',
  });
  const ports = await temporaryPorts();
  try {
    buildGateway(assemble(ports, settings, silentLogger), []);
  } finally {
    await ports.close();
  }
  createLogger(settings);
  readClusterSettings(settings);
  const ofCommands = inFolder('packages/cli/src', '.ts').flatMap(
    (file) => read(file).match(/\bBPMS_\w*[A-Z]\b/g) ?? [],
  );
  return [...new Set([...settings.known(), ...ofCommands])];
}

it('names every setting in full on a page of the manual, and no limit that the product lacks', async () => {
  const known = await knownSettings();
  const named = new Set(PAGES.flatMap((page) => read(page).match(/\bBPMS_\w*[A-Z]\b|\bbpms(\.[a-z-]+)+/g) ?? []));
  const isUnder = (parent: string, name: string) => name === parent || name.startsWith(`${parent}.`);
  expect(known.length).toBeGreaterThan(100);
  expect(known.filter((setting) => ![...named].some((name) => isUnder(setting, name)))).toEqual([]);

  expect([...named].filter((name) => name.startsWith('bpms.limits.') && !known.includes(name))).toEqual([]);
});

const tokensOf = (page: string) => new MarkdownIt({ html: true }).parse(read(page), {});

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    );

it('has a file, and a heading, behind every relative link', () => {
  const links = PAGES.flatMap((page) =>
    tokensOf(page)
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
      .filter((link) => !URL.canParse(link))
      .map((link) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => {
    const [file, anchor] = decodeURI(link).split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect([links.length > 0, broken]).toEqual([true, []]);
});
