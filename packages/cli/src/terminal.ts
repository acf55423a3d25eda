import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { ConfigurationError } from '@bpms/kernel/basics';

/** Text from a model or another user must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

export function printJson(value: unknown): void {
  console.log(printable(JSON.stringify(value, null, 2)));
}

/** Ends the command quietly, with a shell's code for a broken pipe, once a reader such as `head` has had enough. */
export function endWithReader(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(141);
  });
}

/** Asks on standard error and reads lines, whether they are typed or piped. */
export interface Prompter {
  /** Undefined once the input has ended. */
  line(question: string, options?: { hidden?: boolean }): Promise<string | undefined>;
  /** An empty line gives the default. Without a default, an answer is required. */
  ask(question: string, options?: { hidden?: boolean; byDefault?: string }): Promise<string>;
}

export async function prompting<T>(task: (prompter: Prompter) => Promise<T>): Promise<T> {
  let muted = false;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      if (!muted) process.stderr.write(chunk);
      done();
    },
  });
  const terminal = process.stdin.isTTY;
  const reader = createInterface({ input: process.stdin, output, terminal, historySize: 0 });
  // On a terminal, Ctrl-C comes as a key and not as a signal.
  reader.on('SIGINT', () => process.emit('SIGINT') || process.exit(130));
  const lines = reader[Symbol.asyncIterator]();

  const line: Prompter['line'] = async (question, { hidden = false } = {}) => {
    if (terminal) {
      reader.setPrompt(question);
      reader.prompt();
    } else process.stderr.write(question);
    muted = hidden;
    const { value } = (await lines.next()) as { value?: string };
    muted = false;
    if (hidden || !terminal) process.stderr.write('\n');
    return value;
  };

  const ask: Prompter['ask'] = async (question, { hidden, byDefault } = {}) => {
    const given = await line(byDefault ? `${question} [${byDefault}]: ` : `${question}: `, { hidden });
    const answer = (hidden ? given : given?.trim()) || byDefault;
    if (answer === undefined) throw new ConfigurationError(`No answer to "${question}".`);
    return answer;
  };

  return task({ line, ask }).finally(() => reader.close());
}
