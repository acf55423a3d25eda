import { generateKeyPairSync } from 'node:crypto';
import iconv from 'iconv-lite';
import { chunkFile } from './chunk-file.ts';
import { MAX_CHUNK_CHARACTERS } from './chunk.ts';
import { isLeftOutFile } from './paths.ts';

const chunk = (path: string, ...lines: string[]) => chunkFile(path, Buffer.from(lines.join('\n')));
const outline = async (path: string, ...lines: string[]) =>
  (await chunk(path, ...lines))!.chunks.map(({ line, symbol, title }) => [line, symbol, title]);

describe('documents', () => {
  it('cuts Markdown at its headings, and not at what only looks like one', async () => {
    const lines = [
      '---',
      'owner: ops',
      '---',
      '# Guide',
      '',
      '```sh',
      '# a comment',
      '```',
      '',
      'Setup',
      '-----',
      'Run it.',
    ];
    expect(await chunk('guide.md', ...lines)).toEqual({
      kind: 'doc',
      title: 'Guide',
      chunks: [
        { line: 1, symbol: null, title: 'Guide', content: '---\nowner: ops\n---' },
        { line: 4, symbol: null, title: 'Guide', content: '# Guide\n\n```sh\n# a comment\n```' },
        { line: 10, symbol: null, title: 'Guide > Setup', content: 'Setup\n-----\nRun it.' },
      ],
    });
  });

  it.each([
    ['a.adoc', ['= Guide', '----', '== code', '----', '== Setup']],
    ['a.rst', ['=====', 'Guide', '=====', '', 'Setup', '=====']],
    ['A.MD', ['---', 'title: "Guide"', '---', '', '## Setup']],
  ])('finds the headings of %s', async (path, lines) => {
    expect(await outline(path, ...lines)).toEqual([
      [1, null, 'Guide'],
      [5, null, 'Guide > Setup'],
    ]);
  });

  const text = '# Gebühren\n\nDie Gebühren für Überweisungen hängen von der Höhe ab.\n\n## Rückgabe\nSpäter möglich.\n';
  it.each([
    ['Windows line ends', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['a byte order mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', iconv.encode(text, 'utf16')],
    ['Windows-1252', iconv.encode(text, 'windows-1252')],
  ])('reads a file with %s like a clean one', async (_, bytes) => {
    expect(await chunkFile('a.md', bytes)).toEqual(await chunk('a.md', text));
  });

  it('splits long text without losing a word or a line number', async () => {
    const lines = Array.from({ length: 900 }, (_, n) =>
      n % 7 < 2 ? '' : `line ${n} `.repeat(n === 500 ? 2000 : 3).trim(),
    );
    const { chunks } = (await chunk('notes.txt', ...lines))!;
    expect(chunks.filter(({ content }) => content.length > MAX_CHUNK_CHARACTERS)).toEqual([]);
    expect(chunks.filter(({ line, content }) => !lines[line - 1].includes(content.split('\n')[0]))).toEqual([]);
    expect(chunks.flatMap(({ content }) => content.match(/\S+/g))).toEqual(lines.join(' ').match(/\S+/g));
  });

  it.each([
    ['docs/adr/0001-retry.md', '# Retry', 'adr'],
    ['agents/ADRs/retry.md', '# Retry', 'adr'],
    ['docs/architecture-decisions/retry.adoc', '= Retry', 'adr'],
    ['notes/adr-007-retry.md', '# Retry', 'adr'],
    ['notes/retry.md', '# Retry\n## Status\n## Context\n## Decision', 'adr'],
    ['skills/create-adr/SKILL.md', '# Skill', 'doc'],
    ['docs/adr/README.md', '# Decisions', 'doc'],
    ['docs/adr/0000-template.md', '# Title\n## Status\n## Context\n## Decision', 'doc'],
    ['docs/quadrant/adrian.md', '# Context', 'doc'],
    ['docs/adr/generate.sh', 'echo hello', 'code'],
  ])('takes %s for what it is', async (path, content, kind) => {
    expect((await chunk(path, content))!.kind).toBe(kind);
  });
});

describe('code', () => {
  it.each([
    [
      'Pay.cs',
      [
        'using System;',
        'namespace Bank {',
        '  /// Pays – 💶.',
        '  public class Pay : IPay {',
        '    [Obsolete]',
        '    public void Charge(int cents) {',
        '    }',
        '    int fee;',
        '  }',
        '}',
      ],
      [
        [1, null, 'Pay.cs'],
        [3, 'Pay', 'public class Pay : IPay'],
        [5, 'Pay.Charge', 'public void Charge(int cents)'],
        [8, 'Pay', 'public class Pay : IPay'],
      ],
    ],
    [
      'Scoped.cs',
      ['namespace Bank;', 'public record Fee(int Cents);'],
      [
        [1, null, 'Scoped.cs'],
        [2, 'Fee', 'public record Fee(int Cents)'],
      ],
    ],
    [
      'Pay.java',
      [
        '@Service',
        'class Pay {',
        '  Pay() {} // trailing',
        '  /** Charges. */',
        '  @Override',
        '  public void charge() {}',
        '}',
      ],
      [
        [1, 'Pay', 'class Pay'],
        [3, 'Pay.Pay', 'Pay()'],
        [4, 'Pay.charge', 'public void charge()'],
      ],
    ],
    [
      'pay.ts',
      [
        'export const fee = (n: number) => n;',
        'const rate = 2;',
        'export class Pay {',
        '  @log',
        '  charge(): void {}',
        '}',
        'type Id = string;',
      ],
      [
        [1, 'fee', 'export const fee = (n: number)'],
        [2, null, 'pay.ts'],
        [3, 'Pay', 'export class Pay'],
        [4, 'Pay.charge', 'charge(): void'],
        [7, 'Id', 'type Id = string'],
      ],
    ],
    [
      'pay.js',
      ['async function charge() {', '  function inner() {}', '}', 'exports.refund = function () {};'],
      [
        [1, 'charge', 'async function charge()'],
        [4, 'exports.refund', 'exports.refund = function ()'],
      ],
    ],
    [
      'pay.py',
      [
        'class Pay(Base):',
        '    """Pays."""',
        '',
        '    @retry',
        '    def charge(self):',
        '        # why',
        '        pass',
        'def fee(): pass',
      ],
      [
        [1, 'Pay', 'class Pay(Base)'],
        [4, 'Pay.charge', 'def charge(self)'],
        [8, 'fee', 'def fee()'],
      ],
    ],
    [
      'pay.go',
      ['package pay', 'type Pay struct {', '}', '// Charge charges.', 'func (p *Pay) Charge() error { return nil }'],
      [
        [1, null, 'pay.go'],
        [2, 'Pay', 'type Pay struct'],
        [4, 'Pay.Charge', 'func (p *Pay) Charge() error'],
      ],
    ],
    [
      'Pay.kt',
      ['class Pay(val fee: Int) {', '  fun charge(): Int {', '    return fee', '  }', '}'],
      [
        [1, 'Pay', 'class Pay(val fee: Int)'],
        [2, 'Pay.charge', 'fun charge(): Int'],
      ],
    ],
    [
      'pay.rs',
      ['impl Pay {', '  #[inline]', '  pub fn charge() {}', '}'],
      [
        [1, 'Pay', 'impl Pay'],
        [2, 'Pay.charge', 'pub fn charge()'],
      ],
    ],
    [
      'pay.rb',
      ['class Pay', '  def charge', '    1', '  end', 'end'],
      [
        [1, 'Pay', 'class Pay'],
        [2, 'Pay.charge', 'def charge'],
      ],
    ],
    [
      'pay.php',
      ['<?php', 'function charge() {}'],
      [
        [1, null, 'pay.php'],
        [2, 'charge', 'function charge()'],
      ],
    ],
    ['pay.sql', ['', 'SELECT 1;'], [[2, null, 'pay.sql']]],
  ])('cuts %s by symbol', async (path, lines, expected) => {
    expect(await outline(path, ...lines)).toEqual(expected);
  });

  it('keeps the text of code that does not parse', async () => {
    const { chunks } = (await chunk('broken.java', 'class {{{ oops (', 'void still'))!;
    expect(chunks.map(({ content }) => content).join('\n')).toBe('class {{{ oops (\nvoid still');
  });
});

describe('diagrams', () => {
  it('gives a chunk per process', async () => {
    const file = await chunk(
      'pay.bpmn',
      '<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL">',
      '<process id="pay" name="Payment"><serviceTask id="Task_1" name="Charge the card"/></process>',
      '<process id="refund"/>',
      '</definitions>',
    );
    expect(file).toEqual({
      kind: 'bpmn',
      title: 'Payment',
      chunks: [
        { line: 2, symbol: 'pay', title: 'Payment', content: 'Payment\nCharge the card', keywords: '\npay\nTask_1' },
        { line: 3, symbol: 'refund', title: 'refund', content: 'refund', keywords: '\nrefund' },
      ],
    });
  });

  it('cuts broken XML by lines', async () => {
    expect(await outline('a.bpmn', '<definitions><process')).toEqual([[1, null, 'a.bpmn']]);
  });
});

describe('what is left out', () => {
  it('leaves out binaries, empty files and any file that holds a private key', async () => {
    const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
    const contents = [Buffer.from([127, 69, 76, 70, 2, 1, 0, 0]), '', ' \n', `key: |\n${key}`, JSON.stringify({ key })];
    const files = await Promise.all(contents.map((content) => chunkFile('file', Buffer.from(content))));
    expect(files).toEqual(contents.map(() => undefined));
  });

  it('knows keys and generated files by name', () => {
    const kept = ['KeyStore.java', 'secrets.md', 'environment.ts', 'package.json', 'credentials.py'];
    const leftOut = [
      '.env',
      '.env.local',
      'id_rsa',
      'tls.KEY',
      'a.pem',
      'secrets.yaml',
      'pnpm-lock.yaml',
      'a.min.js',
      'a.PNG',
    ];
    expect([...kept, ...leftOut].filter(isLeftOutFile)).toEqual(leftOut);
  });
});
