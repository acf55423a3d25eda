import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';

const FORMATS = [
  { value: 'xlsx', label: 'Excel' },
  { value: 'csv', label: 'CSV' },
];

export function ExportAction({ tool, input }: { tool: string; input: object }): ReactNode {
  return (
    <Action
      tool={tool}
      input={input}
      label="Export"
      icon={Download}
      about="The file holds every match, on all pages."
      fields={[{ name: 'format', label: 'Format', kind: 'select', options: FORMATS, required: true }]}
      initial={{ format: 'xlsx' }}
    />
  );
}
