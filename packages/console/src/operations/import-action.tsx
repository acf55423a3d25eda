import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { Action } from '../ui/action.tsx';
import type { Field } from '../ui/field.tsx';
import { SpreadsheetPicker } from '../ui/pickers.tsx';

interface ImportProps {
  tool: string;
  title: string;
  /** Says which columns the file needs. */
  columns: string;
  fields?: Field[];
}

export function ImportAction({ tool, title, columns, fields = [] }: ImportProps): ReactNode {
  const encodings = useAccess().tools.find(({ name }) => name === tool)?.inputSchema.properties?.encoding?.enum;
  return (
    <Action
      tool={tool}
      label="Import"
      icon={Upload}
      title={title}
      about={`${columns} A dry run checks every row and changes nothing.`}
      fields={[
        { name: 'fileId', label: 'File', kind: SpreadsheetPicker, required: true },
        { name: 'sheet', label: 'Sheet', description: 'For a workbook with several.' },
        {
          name: 'encoding',
          label: 'Encoding',
          kind: 'select',
          placeholder: 'Tell from the file',
          options: encodings?.map(String),
        },
        ...fields,
      ]}
      dryRun
    />
  );
}
