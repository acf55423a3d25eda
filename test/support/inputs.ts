import type { Json } from './client.ts';
import type { Declared } from './declarations.ts';
import type { Furnished, Things } from './furnish.ts';
import { SIMPLE_EDITS } from './editor.ts';

/** The thing that a field names. A key is `field`, `group.field` or `call.field`, and the longest one counts. */
const REFERENCES: Record<string, keyof Things> = {
  tenant: 'tenant',
  tenantId: 'tenant',
  query: 'label',
  q: 'label',
  type: 'label',
  project: 'label',
  repo: 'repo',
  userEmail: 'email',
  userId: 'member',
  'erasure_get.userId': 'leaver',
  'mcp_token_list.userId': 'owner',
  'api_token_list.userId': 'owner',
  actor: 'owner',
  owner: 'member',
  assignee: 'member',
  role: 'role',
  roleId: 'role',
  roleIds: 'role',
  'mounts.name': 'mount',
  'mount_credential_set.name': 'mount',
  'mount_credential_clear.name': 'mount',
  holdId: 'hold',
  tokenId: 'mcpToken',
  'api_token_revoke.tokenId': 'apiToken',
  credential: 'apiToken',
  filingId: 'filing',
  filingIds: 'filing',
  target: 'filing',
  targets: 'filing',
  number: 'filingNumber',
  numbers: 'filingNumber',
  operationId: 'filingsClosed',
  'task_bulk_reopen.operationId': 'tasksClosed',
  taskId: 'task',
  taskIds: 'task',
  reportId: 'report',
  fileId: 'file',
  appId: 'app',
  projectId: 'project',
  projectIds: 'project',
  agentId: 'run',
  subjectId: 'run',
  cause: 'run',
  deliveryId: 'delivery',
  chatId: 'chat',
  threadId: 'chat',
  'POST /assistant/chat.conversationId': 'chat',
  conversationId: 'conversation',
  turnId: 'turn',
  confirmationId: 'confirmation',
  'notification_mark_read.ids': 'notification',
};

const XML = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"><process id="p"/></definitions>`;
const sample = (value: Json, fields: string) => Object.fromEntries(fields.split(' ').map((field) => [field, value]));

/** Fields that name nothing of a tenant or a user, each with a valid value. Keys are as in REFERENCES. */
const plainValues = ({ urls }: Pick<Furnished, 'urls'>): Json => ({
  ...sample('Sample', 'name title subject sender description note text prompt reference sheet username token runId'),
  ...sample('a sample password', 'password currentPassword newPassword apiKey'),
  ...sample('scripted', 'model embeddingModel'),
  ...sample('main', 'base from into knowledge.branch'),
  ...sample(XML, 'xml before after currentXml'),
  ...sample([], 'authorities models toolsOff plugins resolutions permittedBranches groups'),
  ...sample('sample', 'filing_create.type filing_update.type filing_bulk_create.type secret header'),
  dueDate: '2020-01-31',
  tools: {},
  documentText: '{}',
  branch: 'draft',
  path: 'README.md',
  'app_diagram_edit.path': 'sample.bpmn',
  content: 'Sample',
  edits: SIMPLE_EDITS,
  messages: [{ role: 'user', text: 'Hello' }],
  'POST /assistant/agent.messages': [{ id: '1', role: 'user', content: 'Hello' }],
  'mount_set.credential': { secret: 'a sample secret' },
  email: 'sample@example.com',
  engineVersion: '0.11.0',
  provider: 'own',
  tool: 'filing_create',
  kind: 'filing.bulk-close',
  columns: ['status'],
  fields: { colour: 'red' },
  timeZone: 'UTC',
  'knowledge.url': urls.repository,
  ...sample(urls.webhook, 'webUrl completionWebhookUrl mounts.url document'),
});

/** Where a call needs one field of a list, though none is required. The first is given unless another is. */
const ONE_OF: Record<string, string[][]> = {
  filing_bulk_create: [['items', 'fileId']],
  filing_bulk_transfer: [['filingIds', 'numbers', 'fileId', 'filter']],
  filing_bulk_close: [['filingIds', 'numbers', 'fileId', 'filter']],
  filing_update: [['subject']],
  task_create: [['assignee', 'role']],
  task_reassign: [['assignee', 'role']],
  task_bulk_reassign: [
    ['taskIds', 'filter'],
    ['assignee', 'role'],
  ],
  task_bulk_close: [['taskIds', 'filter']],
  report_run: [['reportId', 'definition']],
  knowledge_access_restrict: [['repo', 'project'], ['roleIds']],
  knowledge_access_open: [['repo', 'project']],
};

/** A report takes these filters only if its source is the tasks. */
const TASK_FILTERS = ['assignee', 'role', 'filingId', 'tray'];

/** A field of an input. */
export interface Field {
  path: string[];
  /** The kind of thing that it names. */
  thing?: keyof Things;
  /** For any other field, its valid values. None means that nobody has said what it is. */
  values: Json[];
  isList?: boolean;
}

const lookUp = <T>(table: Record<string, T>, { name, group }: Declared, field: string): [T, number] | [] => {
  const keys = [`${name}.${field}`, `${group}.${field}`, field];
  const rank = keys.findIndex((key) => Object.hasOwn(table, key));
  return rank < 0 ? [] : [table[keys[rank]], rank];
};

const plainest = (schema: Json): Json => (schema.anyOf ? plainest(schema.anyOf[0]) : schema);

/** The values of a field that by its type cannot name anything. */
function valuesOfType(schema: Json): Json[] | undefined {
  const { type, format, minimum = 0, items } = plainest(schema);
  const { enum: choices, const: only } = plainest(schema);
  if (choices ?? only) return choices ?? [only];
  if (type === 'boolean') return [false, true];
  if (type === 'integer' || type === 'number') return [Math.max(minimum, 1)];
  if (format === 'date') return ['2020-01-31', '2099-01-31'];
  if (format === 'date-time') return ['2099-01-31T00:00:00Z', '2020-01-31T00:00:00Z'];
  return type === 'array' ? valuesOfType(items)?.map((value) => [value]) : undefined;
}

function describe(call: Declared, world: Pick<Furnished, 'urls'>, path: string[], schema: Json): Field | undefined {
  const [thing, thingRank = Infinity] = lookUp(REFERENCES, call, path.at(-1)!);
  const [value, valueRank = Infinity] = lookUp(plainValues(world), call, path.at(-1)!);
  const { type, format, items, properties } = plainest(schema);
  const values = valuesOfType(schema);
  if (values) return { path, values };
  if (thingRank < valueRank) return { path, thing, values: [], isList: type === 'array' };
  if (value !== undefined && (format ?? items?.format) !== 'uuid') return { path, values: [value] };
  return (properties ?? items?.properties) ? undefined : { path, values: [] };
}

const propertiesOf = (schema: Json): [string, Json][] =>
  Object.entries((plainest(schema).items ?? plainest(schema)).properties ?? {}).filter(([name]) => name !== 'cursor');

/** Every field of the call's input, at any depth. */
export function fieldsOf(
  call: Declared,
  world: Pick<Furnished, 'urls'>,
  schema = call.input,
  path: string[] = [],
): Field[] {
  return propertiesOf(schema).flatMap(
    ([name, child]) => describe(call, world, [...path, name], child) ?? fieldsOf(call, world, child, [...path, name]),
  );
}

export const naming = ({ thing, isList }: Field, things: Things) => (isList ? [things[thing!]] : things[thing!]);

/** The least input that the call takes, made of the world's own things, and with this value in this field. */
export function inputFor(call: Declared, world: Furnished, chosen?: Field, value?: Json): Json {
  function build(schema: Json, path: string[]): Json {
    const field = path.length > 0 && describe(call, world, path, schema);
    if (field && String(path) === String(chosen?.path)) return value;
    if (path.at(-1) === 'source' && TASK_FILTERS.includes(chosen?.path.at(-1))) return 'tasks';
    if (field) return field.thing ? naming(field, world.things) : field.values[0];
    const { items } = plainest(schema);
    const next = path.every((name, at) => chosen?.path[at] === name) ? chosen?.path[path.length] : undefined;
    const groups = path.length > 0 ? [] : (ONE_OF[call.name] ?? []);
    const wanted = [next, ...((items ?? plainest(schema)).required ?? [])];
    wanted.push(...groups.map((group) => (group.includes(next!) ? next : group[0])));
    const entries = propertiesOf(schema).filter(([name]) => wanted.includes(name));
    const object = Object.fromEntries(entries.map(([name, child]) => [name, build(child, [...path, name])]));
    return items ? [object] : object;
  }
  return build(call.input, []);
}
