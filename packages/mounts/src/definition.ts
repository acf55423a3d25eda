import { createHash } from 'node:crypto';
import { isRecord, type Behavior, type JsonSchema } from '@bpms/kernel';
import { problem } from './problems.ts';
import { plainText } from './schema/plain-text.ts';
import { MAX_DESCRIPTION_CHARS, MAX_TOOLS } from './spec.ts';

const MAX_TOTAL_CHARS = 32_000_000;

export interface Parameter {
  /** Its name among the tool's arguments. */
  argument: string;
  name: string;
  in: 'path' | 'query' | 'header';
  style: string;
  explode: boolean;
}

/** How the arguments of a call become an HTTP request. */
export interface Operation {
  method: string;
  path: string;
  parameters: Parameter[];
  bodyType?: string;
}

/** An upstream's tool, in a bounded form that refers to nothing else. */
export interface Definition {
  name: string;
  description: string;
  schema: JsonSchema;
  /** What the upstream says of itself. It is shown to the administrator and decides nothing. */
  suggestedBehavior: Behavior;
  operation?: Operation;
  fingerprint: string;
}

export interface Unusable {
  name: string;
  reason: string;
}

export type UpstreamTool = Definition | Unusable;

export const isUsable = (tool: UpstreamTool): tool is Definition => 'fingerprint' in tool;

export const digest = (text: string | Buffer): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** Thrown while one definition is read. The others are not affected. */
export class NotUsable extends Error {}

const inKeyOrder = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Gathers the tools of one upstream, within bounds on their number and size. `only` leaves out the others. */
export function toolCollector(only?: readonly string[]): {
  add(name: string, read: () => Omit<Definition, 'name' | 'fingerprint'>): void;
  tools(): UpstreamTool[];
} {
  const wanted = only && new Set(only);
  const tools = new Map<string, UpstreamTool>();
  let chars = 0;

  return {
    add(name, read) {
      if (wanted?.has(name) === false) return;
      if (tools.has(name)) return void tools.set(name, { name, reason: 'Two tools have this name.' });
      if (tools.size === MAX_TOOLS || chars > MAX_TOTAL_CHARS)
        throw problem('mount.bad-definitions', `The upstream has more than ${MAX_TOOLS} tools, or 32 MB of them.`);
      try {
        const given = read();
        const definition = { name, ...given, description: plainText(given.description, MAX_DESCRIPTION_CHARS) };
        const text = JSON.stringify(definition, inKeyOrder);
        chars += text.length;
        tools.set(name, { ...definition, fingerprint: digest(text) });
      } catch (error) {
        if (!(error instanceof NotUsable)) throw error;
        tools.set(name, { name, reason: error.message });
      }
    },
    tools: () => [...tools.values()],
  };
}
