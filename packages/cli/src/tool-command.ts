import type { JsonSchema } from '@bpms/kernel';
import { Command, Option } from 'commander';
import { printable } from './terminal.ts';

export interface ListedTool {
  name: string;
  description: string;
  inputSchema: JsonSchema;
}

/** The tool's own command: one option for each field of its input. A field whose flag is taken has none. */
export function toolCommand({ name, description, inputSchema }: ListedTool): {
  command: Command;
  fields: Map<string, Option>;
} {
  const { properties = {}, required = [] } = inputSchema;
  const command = new Command(`bpms call ${name}`)
    .description(printable(description))
    .argument('[json]', 'the whole input, or - to read it');
  const own = [
    ...(properties.fileId ? [new Option('--upload <path>', 'upload this file and pass its fileId')] : []),
    new Option('--idempotency-key <key>', 'a repeat with the same key has no second effect'),
    new Option('--detach', 'print a started operation at once, without following it'),
  ];
  const taken = new Set(['help', ...own.map((option) => option.name())]);
  const fields = new Map<string, Option>();

  for (const [field, schema] of Object.entries(properties)) {
    // A mounted tool's fields are named by its upstream, in any style.
    const flag = field
      .replace(/([a-z\d])([A-Z])/g, '$1-$2')
      .match(/\w+/g)
      ?.join('-')
      .toLowerCase();
    if (!flag || taken.has(flag)) continue;
    taken.add(flag);
    const {
      type = 'json',
      description: help = '',
      enum: choices,
    } = typeof schema === 'object' ? schema : ({} as JsonSchema);
    const value =
      type === 'boolean' ? '[boolean]' : type === 'array' ? '<values...>' : `<${choices?.join('|') ?? String(type)}>`;
    const option = new Option(
      `--${flag} ${value}`,
      printable(`${required.includes(field) ? 'Required. ' : ''}${help}`),
    );
    // To commander, --no-reply would be the opposite of a --reply that is on by default.
    option.negate = false;
    fields.set(field, option);
  }
  for (const option of [...fields.values(), ...own]) command.addOption(option);
  return { command, fields };
}
