const DAY_MS = 86_400_000;

const READ = ['filings.read', 'tasks.read', 'reports.read'];
const WRITE = [...READ, 'filings.write', 'tasks.write'];

export const ROLES = [
  { name: 'Sample clerks', member: 'clerk', members: 3, authorities: WRITE },
  {
    name: 'Sample supervisors',
    member: 'supervisor',
    members: 1,
    authorities: [...WRITE, 'filings.manage', 'tasks.manage', 'reports.manage', 'users.read', 'roles.read'],
  },
  { name: 'Sample readers', member: 'reader', members: 1, authorities: READ },
];

export const REPORTS = [
  {
    name: 'Overdue filings by owner',
    definition: { source: 'filings', filter: { overdue: true }, groupBy: ['owner'] },
  },
  { name: 'Filings per type and month', definition: { source: 'filings', groupBy: ['type', 'createdMonth'] } },
  { name: 'Tasks by assignee and status', definition: { source: 'tasks', groupBy: ['assignee', 'status'] } },
  {
    name: 'My open filings',
    definition: {
      source: 'filings',
      filter: { owner: 'me', status: 'open' },
      columns: ['number', 'subject', 'dueDate', 'fields.Channel'],
      sort: 'due',
    },
  },
];

const TYPES = ['Invoice', 'Complaint', 'Request', 'Contract', 'Permit'];
const TOPICS = [
  'office supplies',
  'street lighting',
  'fleet maintenance',
  'café terrace',
  'water supply',
  'records access',
  'building works',
];
const CHANNELS = ['email', 'post', 'counter'];
const STEPS = ['Review', 'Check the attachments of', 'Draft a reply to', 'Approve'];

/** The lists above have lengths with no common factor, so going round them gives every combination. */
export const pick = <T>(list: readonly T[], index: number): T => list[index % list.length]!;

/** From two weeks ago to six weeks ahead, and none for one in nine. */
function dueDate(index: number, today: string): string | undefined {
  if (index % 9 === 8) return undefined;
  return new Date(Date.parse(today) + (((index * 17) % 59) - 14) * DAY_MS).toISOString().slice(0, 10);
}

export interface SampleFiling {
  subject: string;
  sender: string;
  type: string;
  dueDate: string | undefined;
  fields: Record<string, string>;
}

export function sampleFiling(index: number, today: string): SampleFiling {
  const type = pick(TYPES, index);
  return {
    subject: `Sample ${type.toLowerCase()} ${index + 1}: ${pick(TOPICS, index)}`,
    sender: `Example Organization ${(index % 41) + 1}`,
    type,
    dueDate: dueDate(index, today),
    fields: { Channel: pick(CHANNELS, index) },
  };
}

export function sampleTask(index: number, today: string, filingNumber: string): { title: string; dueDate?: string } {
  return { title: `${pick(STEPS, index)} ${filingNumber}`, dueDate: dueDate(index, today) };
}
