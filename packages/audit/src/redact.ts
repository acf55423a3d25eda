import { createHmac } from 'node:crypto';
import { isRecord, type JsonSchema } from '@bpms/kernel';
import { z } from 'zod';

const MAX_VALUES = 200;
const IDENTIFIER = /^[\w.:/+-]{1,100}$/;

/** Equal texts of one person have equal digests. Without the person's key, nothing is kept. */
export function digest(personKey: Buffer | undefined, text: string): string {
  return `digest:${personKey ? createHmac('sha256', personKey).update(text).digest('hex').slice(0, 32) : ''}`;
}

/** A field that is meant for an id may still accept a name or an email, so the value must look like one too. */
function isKept(value: string, schema: JsonSchema): boolean {
  if (schema.const === value || schema.enum?.includes(value)) return true;
  return schema.audit === 'keep' ? IDENTIFIER.test(value) : schema.format === 'uuid' && z.regexes.guid.test(value);
}

/**
 * Keeps the ids, enums, numbers and flags of an input that its schema accepted, and digests all other text.
 * An input without a schema becomes one digest.
 */
export function redact(input: unknown, inputSchema: JsonSchema | undefined, personKey: Buffer | undefined): unknown {
  let budget = MAX_VALUES;

  function walk(value: unknown, declared: JsonSchema | boolean | undefined): unknown {
    const schemas = typeof declared === 'object' ? [declared, ...(declared.anyOf ?? declared.oneOf ?? [])] : [];
    budget--;
    if (schemas.some((schema) => schema.audit === 'omit')) return undefined;
    if (typeof value === 'string') {
      return schemas.some((schema) => isKept(value, schema)) ? value : digest(personKey, value);
    }
    if (typeof value !== 'object' || value === null) return value;

    const { items, properties } = schemas.find((schema) => schema.items ?? schema.properties) ?? {};
    if (Array.isArray(value) && !Array.isArray(items)) {
      return value.length > budget ? { count: value.length } : value.map((item) => walk(item, items));
    }
    // The keys of a free-form object are text too.
    if (!isRecord(value) || !properties) return digest(personKey, JSON.stringify(value));
    const fields = Object.keys(properties).filter((key) => value[key] !== undefined);
    return Object.fromEntries(fields.map((key) => [key, walk(value[key], properties[key])]));
  }

  return walk(input, inputSchema);
}
