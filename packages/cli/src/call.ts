import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { coerceInput, ConfigurationError, isProblem, isRecord, type JsonSchema, type Page } from '@bpms/kernel';
import { Command, Option } from 'commander';
import type { Api } from './api-client.ts';
import { printOutcome } from './follow-operation.ts';
import { signedInApi } from './saved-session.ts';
import { printable, printJson } from './terminal.ts';

interface ListedTool {
  name: string;
  description: string;
  inputSchema: JsonSchema;
}

const toolsOf = async (api: Api): Promise<ListedTool[]> =>
  (await api.json<Page<ListedTool>>('GET', '/api/v1/tools')).items;

export async function listTools(): Promise<void> {
  for (const { name, description } of await toolsOf(signedInApi()))
    console.log(printable(`${name.padEnd(28)} ${description}`));
}

/** The tool's own command: one option for each field of its input. */
function toolCommand({ name, description, inputSchema }: ListedTool): {
  command: Command;
  fields: Map<string, Option>;
} {
  const command = new Command(`bpms call ${name}`)
    .description(printable(description))
    .argument('[json]', 'the whole input, or - to read it');
  const fields = new Map<string, Option>();
  for (const [field, schema] of Object.entries(inputSchema.properties ?? {})) {
    const {
      type = 'json',
      description: help = '',
      enum: choices,
    } = typeof schema === 'object' ? schema : ({} as JsonSchema);
    const flag = field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const value =
      type === 'boolean' ? '[boolean]' : type === 'array' ? '<values...>' : `<${choices?.join('|') ?? String(type)}>`;
    const option = new Option(
      `--${flag} ${value}`,
      printable(`${inputSchema.required?.includes(field) ? 'Required. ' : ''}${help}`),
    );
    command.addOption(option);
    fields.set(field, option);
  }
  if (fields.has('fileId')) command.option('--upload <path>', 'upload this file and pass its fileId');
  command.option('--idempotency-key <key>', 'a repeat with the same key has no second effect');
  command.option('--detach', 'print a started operation at once, without following it');
  return { command, fields };
}

function parseObject(json: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(json);
    if (isRecord(value)) return value;
  } catch {
    // The message below covers it.
  }
  throw new ConfigurationError('The input must be a JSON object.');
}

async function upload(api: Api, path: string): Promise<string> {
  const body = await openAsBlob(path).catch(() => {
    throw new ConfigurationError(`${path} cannot be read.`);
  });
  return (
    await api.json<{ fileId: string }>('POST', `/api/v1/files?name=${encodeURIComponent(basename(path))}`, undefined, {
      body,
    })
  ).fileId;
}

/**
 * The server is left to refuse, and record, a tool that it does not list. It may also find one only then, as after
 * mounting, so the input is one that no tool accepts.
 */
async function describe(api: Api, name: string): Promise<ListedTool> {
  const find = async (): Promise<ListedTool | undefined> => (await toolsOf(api)).find((tool) => tool.name === name);
  const listed = await find();
  if (listed) return listed;
  const refusal = await api.tool(name, []).catch((error: unknown) => error);
  const found = isProblem(refusal, 'core.validation-failed') && (await find());
  if (!found) throw refusal;
  return found;
}

export async function call(name: string, args: string[]): Promise<void> {
  const api = signedInApi();
  const tool = await describe(api, name);
  const { command, fields } = toolCommand(tool);
  const options = command
    .parse(args, { from: 'user' })
    .opts<{ upload?: string; idempotencyKey?: string; detach?: boolean }>();

  const flagged = [...fields].flatMap(([field, option]): [string, unknown][] => {
    const value: unknown = command.getOptionValue(option.attributeName());
    // One value may be a whole JSON list.
    return value === undefined ? [] : [[field, Array.isArray(value) && value.length === 1 ? value[0] : value]];
  });
  const [json = '{}'] = command.args;
  const input = {
    ...parseObject(json === '-' ? await text(process.stdin) : json),
    ...(coerceInput(tool.inputSchema, Object.fromEntries(flagged)) as object),
    ...(options.upload && { fileId: await upload(api, options.upload) }),
  };
  const headers = options.idempotencyKey ? { 'idempotency-key': options.idempotencyKey } : undefined;
  const output = await api.json('POST', `/api/v1/tools/${name}`, input, { headers });
  return options.detach ? printJson(output) : printOutcome(api, output);
}
