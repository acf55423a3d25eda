import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Marks a string that is an id or a name from a closed set, which audit records keep. UUIDs and enums need no mark. */
export function auditable<T extends z.ZodType>(schema: T): T {
  return schema.meta({ audit: 'keep' });
}

/** Marks a password or a key, of which audit records hold not even a digest. */
export function secret<T extends z.ZodType>(schema: T): T {
  return schema.meta({ audit: 'omit', writeOnly: true });
}

/** Whether a marked schema has a secret at any depth. */
export function holdsSecret(schema: unknown): boolean {
  if (typeof schema !== 'object' || schema === null) return false;
  return (schema as JsonSchema).audit === 'omit' || Object.values(schema).some(holdsSecret);
}

/** The schema with its audit marks, for the server's own use. */
export function markedSchema(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

/** The schema as clients and models get it: inlined, and without keywords that only cost tokens. */
export function publishedSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema, ...published } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ jsonSchema }) {
      delete jsonSchema.audit;
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (JSON.stringify(jsonSchema.propertyNames) === '{"type":"string"}') delete jsonSchema.propertyNames;
    },
  });
  return published;
}
