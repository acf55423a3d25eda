import { z } from 'zod';
import { EVENTS, GATEWAYS, TASKS } from '../model/kinds.ts';

const MAX_EDITS = 500;
const text = (description: string) => z.string().describe(description).optional();
const flag = (description: string) => z.boolean().describe(description).optional();
const mappings = (description: string) =>
  z
    .array(z.strictObject({ name: z.string(), value: z.string() }))
    .describe(description)
    .optional();

// One flat object rather than a union by `op`: some providers refuse or ignore `anyOf` and `const`.
const edit = z.strictObject({
  op: z.enum(['add', 'insert', 'connect', 'rename', 'update', 'remove', 'layout']),
  id: text('The element to change, or the id of the new one.'),
  type: z
    .enum([
      ...TASKS,
      ...EVENTS,
      ...GATEWAYS,
      'subProcess',
      'transaction',
      'callActivity',
      'participant',
      'lane',
      'textAnnotation',
    ])
    .describe('participant is a pool.')
    .optional(),
  name: z.string().optional(),
  flowId: text('insert: the sequence flow to split.'),
  after: text('add: also connect from this element.'),
  parent: text('add: the process, pool or sub-process, if `after` or `lane` does not imply it.'),
  lane: z.string().optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  condition: text('Of a flow, conditional event or complex gateway. With `after`, of the new flow.'),
  default: flag("The flow is its gateway's default. With `after`, the new flow."),
  attachedTo: text('The activity of a boundary event.'),
  event: z
    .enum([
      'none',
      'timer',
      'message',
      'signal',
      'error',
      'escalation',
      'conditional',
      'compensate',
      'cancel',
      'terminate',
      'link',
    ])
    .optional(),
  timer: text('PT4H, R3/PT10M or an ISO date-time.'),
  ref: text('Message, signal or link name; error or escalation code; id of the activity to compensate.'),
  correlationKey: text("The variable that matches the event's message to an instance."),
  interrupting: z.boolean().optional(),
  triggeredByEvent: flag('Makes an event sub-process.'),
  calledElement: z.string().optional(),
  script: text('C#.'),
  plugin: text("A service task's plugin taskType."),
  inputs: mappings('name: parameter; value: a literal, or =variable. Merged by name.'),
  outputs: mappings('name: process variable; value: such as =__response.body.'),
  assignee: z.string().optional(),
  candidateGroups: z.string().optional(),
  candidateUsers: z.string().optional(),
  loop: z.enum(['none', 'parallel', 'sequential']).describe('Multi-instance.').optional(),
  cardinality: z.int().optional(),
  collection: z.string().optional(),
  elementVariable: z.string().optional(),
  outputCollection: z.string().optional(),
  outputElement: z.string().optional(),
  completionCondition: z.string().optional(),
  documentation: z.string().optional(),
  executable: flag('Of a process.'),
  newId: text('update: change the id and the references to it.'),
});

export type Edit = z.output<typeof edit>;

/** Models often write null for a field that they mean to leave out. */
const withoutNulls = (value: unknown): unknown =>
  typeof value === 'object' && value !== null
    ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null))
    : value;

export const editsSchema = z
  .array(z.preprocess(withoutNulls, edit))
  .min(1)
  .max(MAX_EDITS)
  .describe(
    [
      'Applied in order, all or none. Shapes are placed for you.',
      'add {type,id,name,after?}: a new element.',
      'insert {flowId,type,id,name}: a new element in the middle of a flow, which keeps its id up to the new element.',
      'connect {from,to,id?,name?,condition?}: a sequence flow; between pools a message flow; from a compensation boundary or a note an association.',
      'rename {id,name}.',
      'update {id,...}: sets the given fields, type included; "" clears one.',
      'remove {id}: also its flows; a step with one flow in and one out is bridged.',
      'layout {}: redraws the whole diagram, only if the user asks.',
      'add and insert take the fields of update too.',
    ].join(' '),
  );
