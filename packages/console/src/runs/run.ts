import type { Field } from '../ui/field.tsx';
import { labelled } from '../ui/format.ts';

export interface RunCard {
  agentId: string;
  status: 'queued' | 'running' | 'completed' | 'error';
  appId: string;
  projectName: string;
  model: string;
  createdAt: number;
}

export const PROMPT: Field = { name: 'prompt', label: 'Prompt', kind: 'long-text', required: true };

export const PERMISSIONS = { read_only: 'Read only', allow_edits: 'May edit' };
export const PERMISSION: Field = {
  name: 'permission',
  label: 'Permission',
  kind: 'select',
  required: true,
  options: labelled(PERMISSIONS),
};

export const isOpen = ({ status }: RunCard): boolean => status === 'queued' || status === 'running';
