import { Button, Table as MantineTable, VisuallyHidden } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { count } from './format.ts';

/** Cells by their column's heading. The heading "Actions" is shown to screen readers only. */
export type TableColumns<Row> = Record<string, (row: Row) => ReactNode>;

export interface TableProps<Row> {
  label: string;
  columns: TableColumns<Row>;
  rows: Row[];
  /** Needed when cells hold state, such as an open dialog. */
  rowKey?: (row: Row) => string | number;
}

const { Thead, Tbody, Tr, Th, Td } = MantineTable;
/** Some lists come whole, such as a report's groups or an upstream's tools. */
const ROWS_AT_ONCE = 200;

export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const cells = Object.entries(columns);
  return (
    <div className="scrolls" role="group" aria-label={label} tabIndex={0}>
      <MantineTable highlightOnHover horizontalSpacing="sm" verticalSpacing={9} className="table">
        <Thead>
          <Tr>
            {cells.map(([heading]) => (
              <Th key={heading}>{heading === 'Actions' ? <VisuallyHidden>{heading}</VisuallyHidden> : heading}</Th>
            ))}
          </Tr>
        </Thead>
        <Tbody>
          {rows.slice(0, shown).map((row, index) => (
            <Tr key={rowKey?.(row) ?? index}>
              {cells.map(([heading, cell]) => (
                <Td key={heading} data-heading={heading}>
                  {cell(row)}
                </Td>
              ))}
            </Tr>
          ))}
        </Tbody>
      </MantineTable>
      {rows.length > shown && (
        <Button variant="subtle" fullWidth onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show more of {count(rows.length)} rows
        </Button>
      )}
    </div>
  );
}
