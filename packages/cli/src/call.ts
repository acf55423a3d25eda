import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Page } from '@bpms/kernel';
import { coerceInput, ConfigurationError, isProblem, isRecord } from '@bpms/kernel/basics';

import type { Api } from './api-client.ts';
import { printOutcome } from './follow-operation.ts';
import { signedInApi } from './saved-session.ts';
import { printable, printJson } from './terminal.ts';
import { toolCommand, type ListedTool } from './tool-command.ts';

const toolsOf = async (api: Api): Promise<ListedTool[]> =>
  (await api.json<Page<ListedTool>>('GET', '/api/v1/tools')).items;

export async function listTools(): Promise<void> {
  for (const { name, description } of await toolsOf(signedInApi()))
    console.log(printable(`${name.padEnd(28)} ${description}`));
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
  const file = await open(path).catch(() => undefined);
  const stats = await file?.stat();
  if (!file || stats?.isDirectory()) throw new ConfigurationError(`${path} cannot be read.`);
  // With its length, a file that is too large is refused before it is sent. A pipe has none.
  const headers = { 'content-length': stats?.isFile() ? String(stats.size) : undefined };
  const target = `/api/v1/files?name=${encodeURIComponent(basename(path))}`;
  return (await api.json<{ fileId: string }>('POST', target, file.createReadStream(), headers)).fileId;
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

  const output = await api.json('POST', `/api/v1/tools/${name}`, input, { 'idempotency-key': options.idempotencyKey });
  return options.detach ? printJson(output) : printOutcome(api, output);
}
