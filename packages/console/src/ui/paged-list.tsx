import { Button, Group, Paper } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useData, type Page } from '../api/data.ts';
import { plural } from './format.ts';
import { Empty, Loaded } from './states.tsx';
import { Table, type TableProps } from './table.tsx';
import { Muted } from './values.tsx';

export interface Listing<Item> {
  /** A tool's name or a route's path. */
  source: string;
  input?: object;
  empty: [title: string, hint?: string];
  poll?: (page: Page<Item>) => number | false;
}

/** Holds one page at a time, so a list of any length costs the browser the same. */
export function PagedList<Item>(props: Listing<Item> & { children(items: Item[]): ReactNode }): ReactNode {
  const { source, input, empty, poll, children } = props;
  const asked = JSON.stringify([source, input]);
  const [trail, setTrail] = useState({ asked, cursors: [] as string[] });
  const cursors = trail.asked === asked ? trail.cursors : [];
  const query = useData<Page<Item>>(source, { ...input, cursor: cursors.at(-1) }, { keepLast: true, poll });
  const turn = (label: string, to: string[] | false): ReactNode => (
    <Button
      variant="default"
      size="xs"
      disabled={!to}
      onClick={() => to && !query.isPlaceholderData && setTrail({ asked, cursors: to })}
    >
      {label}
    </Button>
  );
  return (
    <Loaded query={query}>
      {({ items, nextCursor, total }) => (
        <div aria-busy={query.isPlaceholderData}>
          {items.length > 0 ? children(items) : <Empty title={empty[0]} hint={empty[1]} />}
          {(nextCursor || cursors.length > 0) && (
            <Group justify="space-between" p="sm" gap="xs">
              <Muted>
                Page {cursors.length + 1}
                {total !== undefined && ` · ${plural(total, 'result')}`}
              </Muted>
              <Group gap="xs">
                {turn('Previous', cursors.length > 0 && cursors.slice(0, -1))}
                {turn('Next', nextCursor ? [...cursors, nextCursor] : false)}
              </Group>
            </Group>
          )}
        </div>
      )}
    </Loaded>
  );
}

type PagedTableProps<Row> = Listing<Row> & Omit<TableProps<Row>, 'rows'>;

/** A table with no frame of its own, for use in a section. */
export function PagedRows<Row>(props: PagedTableProps<Row>): ReactNode {
  return <PagedList {...props}>{(rows) => <Table {...props} rows={rows} />}</PagedList>;
}

export function PagedTable<Row>(props: PagedTableProps<Row>): ReactNode {
  return (
    <Paper>
      <PagedRows {...props} />
    </Paper>
  );
}
