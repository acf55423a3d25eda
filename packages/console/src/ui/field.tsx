import {
  Autocomplete,
  MultiSelect,
  NativeSelect,
  NumberInput,
  PasswordInput,
  Switch,
  TagsInput,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import type { Choice } from './format.ts';

type Option = string | Choice;

export type Values = Record<string, unknown>;

export interface InputProps {
  label: string;
  description?: string;
  required?: boolean;
  placeholder?: string;
  autoComplete?: string;
  /** For a picker: the id of the thing whose parts it offers. */
  within?: string;
  value: string;
  onChange(value: string): void;
}

export interface Field extends Omit<InputProps, 'value' | 'onChange'> {
  name: string;
  /** One line of text by default. `suggest` is free text with `options` as suggestions. */
  kind?:
    | ('search' | 'date' | 'datetime-local' | 'password' | 'long-text' | 'number')
    | ('switch' | 'select' | 'suggest' | 'multi' | 'tags')
    | ComponentType<InputProps>;
  options?: Option[];
  'data-autofocus'?: boolean;
}

export const NAME: Field = { name: 'name', label: 'Name', required: true };

interface FieldInputProps {
  field: Field;
  value: unknown;
  onChange(value: unknown): void;
}

export function FieldInput({ field, value, onChange }: FieldInputProps): ReactNode {
  const { name, kind, options = [], ...shared } = field;
  const text = { ...shared, value: String(value ?? ''), onChange };
  const native = { ...text, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  const list = { ...shared, value: (value ?? []) as string[], onChange };
  switch (kind) {
    case undefined:
    case 'search':
    case 'date':
    case 'datetime-local':
      return <TextInput type={kind} {...native} />;
    case 'password':
      return <PasswordInput autoComplete="new-password" {...native} />;
    case 'long-text':
      return <Textarea autosize minRows={2} maxRows={10} {...native} />;
    case 'number':
      return <NumberInput {...text} allowNegative={false} allowDecimal={false} thousandSeparator=" " hideControls />;
    case 'switch':
      return <Switch {...shared} checked={value === true} onChange={({ target }) => onChange(target.checked)} />;
    case 'select':
      return <NativeSelect {...native} data={[{ value: '', label: shared.placeholder ?? 'Choose…' }, ...options]} />;
    case 'suggest':
      return <Autocomplete {...text} data={options.map(valueOf)} limit={30} />;
    case 'multi':
      return <MultiSelect {...list} required={shared.required && !list.value.length} data={options} searchable />;
    case 'tags':
      return <TagsInput {...list} />;
    default: {
      const Input = kind;
      return <Input {...text} />;
    }
  }
}

const valueOf = (option: Option): string => (typeof option === 'string' ? option : option.value);

/** The fields' values as a tool takes them: what was left blank is left out. */
export function filled(fields: Field[], values: Values): Values {
  const given = fields.filter(({ name }) => (values[name] ?? '') !== '');
  return Object.fromEntries(
    given.map(({ name, kind }) => [name, kind === 'number' ? Number(values[name]) : values[name]]),
  );
}

/** For a list whose absence means all or the default, as an emptied field does. */
export const listed = (values: unknown): unknown => (Array.isArray(values) && values.length > 0 ? values : undefined);
