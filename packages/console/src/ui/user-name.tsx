import type { ReactNode } from 'react';
import { useAccess, useOptionalList, type Named } from '../api/access.ts';
import { useData } from '../api/data.ts';

const LISTED = 500;

/** A person's name for those who may read it, and otherwise the start of the id. One read serves most tenants. */
export function UserName({ id }: { id: string }): ReactNode {
  const { account } = useAccess();
  const users = useOptionalList<Named>('user_list', { limit: LISTED });
  const listed = [account, ...users].find((user) => user.id === id);
  const { data } = useData<Named>('user_get', { userId: id }, { enabled: !listed && users.length === LISTED });
  return <span title={id}>{(listed ?? data)?.name ?? id.slice(0, 8)}</span>;
}
