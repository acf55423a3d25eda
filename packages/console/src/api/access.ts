import { createContext, use } from 'react';
import type { Choice } from '../ui/format.ts';
import { useData, type Page } from './data.ts';

export interface Named {
  id: string;
  name: string;
}

export interface Account extends Named {
  tenant: string;
  email: string;
  roles: Named[];
  authorities: string[];
  mustChangePassword: boolean;
}

export interface OfferedTool {
  name: string;
  description: string;
  toolset: string;
  authorities: string[];
  behavior: 'read-only' | 'mutating' | 'destructive';
  inputSchema: { properties?: Record<string, { enum?: unknown[] }> };
}

export interface Access {
  account: Account;
  tools: OfferedTool[];
  /** Whether the server offers this person the tool. It checks every call again. */
  can(tool: string): boolean;
}

export const AccessContext = createContext<Access | undefined>(undefined);

export function useAccess(): Access {
  return use(AccessContext)!;
}

/** The first page of a list that only adds to a view: empty while it loads, or if the person may not read it. */
export function useOptionalList<Item>(tool: string, input: object = {}): Item[] {
  const enabled = useAccess().can(tool);
  return useData<Page<Item>>(tool, input, { enabled, keepLast: true }).data?.items ?? [];
}

function useOptions(tool: string, input?: object): Choice[] {
  return useOptionalList<Named>(tool, input).map(({ id, name }) => ({ value: id, label: name }));
}

export const useRoleOptions = (): Choice[] => useOptions('role_list');
/** As many as one page of the API holds. */
export const useUserOptions = (): Choice[] => useOptions('user_list', { limit: 500 });
