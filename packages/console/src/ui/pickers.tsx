import { Autocomplete, FileInput, Loader } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOptionalList, type Named } from '../api/access.ts';
import { API, request, withQuery } from '../api/http.ts';
import type { InputProps } from './field.tsx';

/** An email or `me`. Those who may list users get suggestions. */
export function UserPicker(props: InputProps): ReactNode {
  const [query] = useDebouncedValue(props.value.trim(), 250);
  const users = useOptionalList<{ email: string }>('user_list', { query: query || undefined, limit: 10 });
  const data = ['me', ...users.map(({ email }) => email)];
  return <Autocomplete placeholder="An email, or me" {...props} data={data} filter={({ options }) => options} />;
}

/** A role's name. */
export function RolePicker(props: InputProps): ReactNode {
  return <Autocomplete {...props} limit={30} data={useOptionalList<Named>('role_list').map(({ name }) => name)} />;
}

/** Uploads a spreadsheet as soon as it is chosen. The value is its fileId. */
export function SpreadsheetPicker({ value, onChange, ...shared }: InputProps): ReactNode {
  const upload = useMutation({
    mutationFn: (file: File) =>
      request<{ fileId: string }>(withQuery(`${API}/files`, { name: file.name }), { body: file }),
  });
  function choose(file: File | null): void {
    onChange('');
    if (file) upload.mutate(file, { onSuccess: ({ fileId }) => onChange(fileId) });
  }
  return (
    <FileInput
      {...shared}
      placeholder="Choose a CSV or Excel file"
      leftSection={upload.isPending ? <Loader size={16} /> : <Upload size={16} />}
      error={upload.error?.message}
      onChange={choose}
    />
  );
}
