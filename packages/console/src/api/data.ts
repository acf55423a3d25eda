import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { callTool, isPassing, request, withQuery } from './http.ts';

export interface Page<Item> {
  items: Item[];
  nextCursor?: string | null;
  total?: number;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Every read is audited, so nothing is asked twice in a moment.
      staleTime: 2000,
      // A server on this machine or network answers while the browser thinks that it is offline.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && isPassing(error),
    },
    mutations: { networkMode: 'always' },
  },
});

interface DataOptions<T> {
  enabled?: boolean;
  /** Milliseconds until the next read, or false once there is nothing to wait for. */
  poll?: (data: T) => number | false;
  /** Shows this source's last answer while one for another input loads. */
  keepLast?: boolean;
}

/** Reads a tool by its name, or a route by its path. */
export function useData<T>(source: string, input: object = {}, options: DataOptions<T> = {}): UseQueryResult<T> {
  const { enabled, poll, keepLast } = options;
  return useQuery<T>({
    queryKey: [source, input],
    queryFn: () => (source.startsWith('/') ? request<T>(withQuery(source, input)) : callTool<T>(source, input)),
    enabled,
    placeholderData: (last, query) => (keepLast && query?.queryKey[0] === source ? last : undefined),
    refetchInterval: ({ state }) => state.status === 'success' && poll !== undefined && poll(state.data as T),
  });
}

/** Reads again what is on screen from this source, or from all. */
export function refresh(source?: string): Promise<void> {
  return queryClient.invalidateQueries(source ? { queryKey: [source] } : undefined);
}
