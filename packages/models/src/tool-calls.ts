import { randomUUID } from 'node:crypto';
import { isRecord } from '@bpms/kernel';
import type { AssistantMessage, ToolRequest, ToolSpec } from './chat-model.ts';

/** Derives something from a tool list once, for as long as the list lives. */
export function perToolList<T>(derive: (tools: readonly ToolSpec[]) => T): (tools: readonly ToolSpec[]) => T {
  const derived = new WeakMap<readonly ToolSpec[], T>();
  return (tools) => {
    const value = derived.get(tools) ?? derive(tools);
    derived.set(tools, value);
    return value;
  };
}

/** The shape that Chat Completions and Ollama share. */
export function asFunctions(tools: readonly ToolSpec[]): { type: 'function'; function: ToolSpec }[] {
  return tools.map(({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
}

/** Undefined unless the arguments, as text or already parsed, are a whole JSON object. */
export function wholeObject(given: unknown): Record<string, unknown> | undefined {
  try {
    const value: unknown = typeof given === 'string' ? JSON.parse(given) : given;
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export interface RawCall {
  id?: string;
  name?: string;
  arguments?: unknown;
}

/**
 * Gives each call an id of its own and whole arguments or none. No arguments at all mean an empty object, unless the
 * answer was cut off by a token limit: they may then have been about to start.
 */
export function toolRequests(calls: readonly RawCall[], cutOff: boolean): ToolRequest[] {
  const ids = new Set<string>();
  return calls.map((call, index) => {
    const id = call.id && !ids.has(call.id) ? call.id : `call_${randomUUID().replaceAll('-', '')}`;
    ids.add(id);
    const blank = call.arguments == null || (typeof call.arguments === 'string' && call.arguments.trim() === '');
    const none = cutOff && index === calls.length - 1 ? undefined : {};
    return { id, name: call.name ?? '', input: blank ? none : wholeObject(call.arguments) };
  });
}

/** The state is kept only beside tool calls, as only the next step of the loop wants it back. */
export function assistantMessage(text: string, toolCalls: ToolRequest[], providerState?: unknown): AssistantMessage {
  if (toolCalls.length === 0) return { role: 'assistant', text };
  return { role: 'assistant', text, toolCalls, ...(providerState !== undefined && { providerState }) };
}
