import { Autocomplete } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useOptionalList } from '../api/access.ts';
import { useData } from '../api/data.ts';
import { withQuery } from '../api/http.ts';
import type { Field, InputProps } from '../ui/field.tsx';

export interface App {
  appId: string;
  name: string;
  projectId: string;
  projectName: string;
}

export interface FilePlace {
  appId: string;
  branch: string;
  path: string;
}

/** The endings that the server takes for a diagram's. */
export const isDiagram = (path: string): boolean => /\.bpmn(2|20\.xml|\.xml)?$/i.test(path);
export const studioLink = (file: FilePlace & { version?: number }): string => withQuery('/studio', file);

export const useApps = (): App[] => useOptionalList<App>('app_list', { limit: 500 });

export function useApp(appId?: string): UseQueryResult<App & { branches: { name: string }[] }> {
  return useData('app_get', { appId }, { enabled: appId !== undefined });
}

export function useAppField(): Field {
  const options = useApps().map(({ appId, name }) => ({ value: appId, label: name }));
  return { name: 'appId', label: 'App', kind: 'select', options };
}

export function BranchPicker({ within, ...props }: InputProps): ReactNode {
  const branches = useApp(within).data?.branches.map(({ name }) => name);
  return <Autocomplete {...props} data={branches} filter={({ options }) => options} />;
}

export function useProjectOptions(): Field['options'] {
  const names = new Map(useApps().map(({ projectId, projectName }) => [projectId, projectName]));
  return Array.from(names, ([value, label]) => ({ value, label }));
}
