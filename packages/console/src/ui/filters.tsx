import { Button, Group } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useEffect, useState, type ReactNode } from 'react';
import { useSearch, useSearchParams } from 'wouter';
import { FieldInput, filled, type Field, type Values } from './field.tsx';

const TYPING_MS = 300;
/** On a phone, a longer bar starts with its first three fields. */
const UNFOLDED_FIELDS = 4;

function read(fields: Field[], params: URLSearchParams): Values {
  const given = fields.filter(({ name }) => params.get(name));
  return Object.fromEntries(
    given.map(({ name, kind }) => [name, kind === 'switch' ? params.get(name) === 'true' : params.get(name)]),
  );
}

/** Filters that live in the address, so that a view can be bookmarked and shared. Gives their values and their bar. */
export function useFilters(fields: Field[]): [Values, ReactNode] {
  const [params, setParams] = useSearchParams();
  const search = useSearch();
  const applied = read(fields, params);
  const [draft, setDraft] = useState<Values>();
  useEffect(() => setDraft(undefined), [search]);
  const shown = draft ?? applied;
  const [folded, setFolded] = useState(fields.length > UNFOLDED_FIELDS);

  const apply = useDebouncedCallback((values: Values) => {
    const given = Object.entries(filled(fields, values)).filter(([, value]) => value !== false);
    setParams(new URLSearchParams(given.map(([name, value]) => [name, String(value)])), { replace: true });
  }, TYPING_MS);
  function change(values: Values): void {
    setDraft(values);
    apply(values);
  }

  const bar = (
    <Group className={folded ? 'filters folded' : 'filters'} role="search" align="flex-end" gap="xs">
      {fields.map((field) => (
        <Group key={field.name} mih={36} grow>
          <FieldInput
            field={{ placeholder: field.kind === 'select' ? 'Any' : undefined, ...field }}
            value={shown[field.name]}
            onChange={(value) => change({ ...shown, [field.name]: value })}
          />
        </Group>
      ))}
      {folded && (
        <Button hiddenFrom="sm" variant="default" onClick={() => setFolded(false)}>
          More filters
        </Button>
      )}
      {Object.keys(applied).length > 0 && (
        <Button variant="subtle" flex="none" onClick={() => change({})}>
          Clear
        </Button>
      )}
    </Group>
  );
  return [applied, bar];
}
