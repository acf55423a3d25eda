import type { Field } from '../ui/field.tsx';
import { choices } from '../ui/format.ts';
import { RolePicker, UserPicker } from '../ui/pickers.tsx';

export const NOTE: Field = { name: 'note', label: 'Note', kind: 'long-text' };
export const DUE_DATE: Field = { name: 'dueDate', label: 'Due date', kind: 'date' };
export const OWNER: Field = { name: 'owner', label: 'Owner', kind: UserPicker };
export const OVERDUE: Field = { name: 'overdue', label: 'Overdue', kind: 'switch' };
export const QUERY: Field = { name: 'query', label: 'Search', kind: 'search', placeholder: 'Whole words' };

export const FILING_DETAILS: Field[] = [
  { name: 'subject', label: 'Subject', required: true },
  { name: 'sender', label: 'Sender' },
  { name: 'type', label: 'Type' },
  DUE_DATE,
];

export const ASSIGNMENT: Field[] = [
  { name: 'assignee', label: 'Assignee', kind: UserPicker },
  { name: 'role', label: 'Role', description: 'Anyone who has the role can claim the task.', kind: RolePicker },
];

export const statusField = (source: unknown): Field => ({
  name: 'status',
  label: 'Status',
  kind: 'select',
  placeholder: 'Any',
  options: source === 'tasks' ? choices('open', 'completed', 'closed') : choices('open', 'closed'),
});

export const SORT: Field = {
  name: 'sort',
  label: 'Order',
  kind: 'select',
  placeholder: 'Default',
  options: [...choices('newest', 'oldest'), { value: 'due', label: 'Due first' }],
};
