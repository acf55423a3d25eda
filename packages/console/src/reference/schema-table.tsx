import { Code } from '@mantine/core';
import type { ReactNode } from 'react';
import { Table } from '../ui/table.tsx';

export interface Schema {
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface SchemaField {
  name: string;
  schema: Schema;
  required?: boolean;
  description?: string;
}

function typeOf(schema: Schema): string {
  const alternatives = schema.anyOf ?? schema.oneOf;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (alternatives) return [...new Set(alternatives.map(typeOf))].join(' | ');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  return [schema.type ?? 'any'].flat().join(' | ');
}

/** The properties at every depth, named by their path, such as `items[].id`. */
export function fieldsOf(schema: Schema = {}, path = ''): SchemaField[] {
  if (schema.items) return fieldsOf(schema.items, `${path}[]`);
  const alternatives = (schema.anyOf ?? schema.oneOf ?? []).flatMap((alternative) => fieldsOf(alternative, path));
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
    const name = path ? `${path}.${key}` : key;
    return [{ name, schema: property, required: schema.required?.includes(key) }, ...fieldsOf(property, name)];
  });
  const merged = Map.groupBy(alternatives, ({ name }) => name);
  return [
    ...own,
    ...Array.from(merged, ([name, same]) => ({
      name,
      schema: { description: same[0]?.schema.description, anyOf: same.map((field) => field.schema) },
    })),
  ];
}

export function SchemaTable({ label, fields }: { label: string; fields: SchemaField[] }): ReactNode {
  if (fields.length === 0) return null;
  return (
    <Table
      label={label}
      rows={fields}
      columns={{
        [label]: ({ name, required }) => <Code>{required ? name : `${name}?`}</Code>,
        Type: ({ schema }) => typeOf(schema),
        Meaning: ({ description, schema }) => description ?? schema.description,
      }}
    />
  );
}
