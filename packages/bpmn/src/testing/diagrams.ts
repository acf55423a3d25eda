import { DEFAULT_LIMITS } from '../limits.ts';
import { localEngine } from '../local-engine.ts';
import { NS } from '../model/kinds.ts';

export const engine = localEngine(DEFAULT_LIMITS);

export const add = (type, id, fields = {}) => ({ op: 'add', type, id, ...fields });
export const connect = (from, to, fields = {}) => ({ op: 'connect', from, to, ...fields });
export const build = (edits) => engine.edit({ edits }).xml;

/** A file around the XML of one process's elements. */
export const file = (body, roots = '') =>
  `<definitions xmlns="${NS.bpmn}" xmlns:f="${NS.fleans}">${roots}<process id="p">${body}</process></definitions>`;

/** Sequence flows from a text such as `a>b>c b>d`, each with an id such as `a_b`. */
export const flows = (paths) =>
  paths
    .split(' ')
    .map((path) => path.split('>'))
    .flatMap((ids) =>
      ids.slice(1).map((to, i) => `<sequenceFlow id="${ids[i]}_${to}" sourceRef="${ids[i]}" targetRef="${to}"/>`),
    )
    .join('');

export const restCall = {
  taskType: 'rest-call',
  parameterSchemaJson: JSON.stringify({
    parameters: [
      { name: 'url', type: 'String', required: true, defaultValue: null },
      { name: 'timeoutSec', type: 'Integer', required: false, defaultValue: '30' },
      { name: 'headers', type: 'Map', required: false, itemType: 'String' },
    ],
  }),
};
export const target = { engineVersion: '0.11.0', plugins: [restCall] };

export const approval = [
  add('startEvent', 'start', { name: 'Request received' }),
  add('userTask', 'approve', { name: 'Approve request', after: 'start', candidateGroups: 'managers' }),
  add('exclusiveGateway', 'decision', { name: 'Approved?', after: 'approve' }),
  add('serviceTask', 'notify', {
    name: 'Notify requester',
    after: 'decision',
    condition: '_context.approved == true',
    plugin: 'rest-call',
    inputs: [{ name: 'url', value: 'https://example.com/notify' }],
  }),
  add('endEvent', 'approved', { name: 'Approved', after: 'notify' }),
  add('endEvent', 'rejected', { name: 'Rejected', after: 'decision', default: true }),
  add('boundaryEvent', 'late', { name: '4 hours', attachedTo: 'approve', timer: 'PT4H', interrupting: false }),
  add('userTask', 'escalate', { name: 'Escalate to director', after: 'late' }),
  add('endEvent', 'escalated', { name: 'Escalated', after: 'escalate' }),
];

/** Two pools, three lanes, a loop, a parallel block, a sub-process, an event sub-process and a note. */
export const ordering = [
  add('participant', 'shop', { name: 'Shop' }),
  add('lane', 'sales', { name: 'Sales' }),
  add('lane', 'store', { name: 'Warehouse' }),
  add('lane', 'finance', { name: 'Finance' }),
  add('startEvent', 'start', { name: 'Order received', event: 'message' }),
  add('exclusiveGateway', 'again', { after: 'start' }),
  add('userTask', 'check', { name: 'Check order', after: 'again' }),
  add('exclusiveGateway', 'complete', { name: 'Complete?', after: 'check' }),
  add('userTask', 'ask', { name: 'Ask for details' }),
  connect('complete', 'ask', { name: 'no', default: true }),
  connect('ask', 'again'),
  add('parallelGateway', 'fork'),
  connect('complete', 'fork', { name: 'yes', condition: 'complete' }),
  add('subProcess', 'pack', { name: 'Pack', after: 'fork', lane: 'store', collection: 'parcels' }),
  add('startEvent', 'packStart', { parent: 'pack' }),
  add('userTask', 'pick', { name: 'Pick goods', after: 'packStart' }),
  add('endEvent', 'packEnd', { after: 'pick' }),
  add('boundaryEvent', 'missing', { name: 'Out of stock', attachedTo: 'pack', event: 'error', ref: 'STOCK' }),
  add('endEvent', 'stopped', { name: 'Stopped', after: 'missing', event: 'terminate' }),
  add('scriptTask', 'bill', { name: 'Write invoice', after: 'fork', lane: 'finance', script: '_context.due = 30' }),
  add('parallelGateway', 'join', { after: 'pack', lane: 'sales' }),
  connect('bill', 'join'),
  add('task', 'ship', { name: 'Confirm shipment', after: 'join' }),
  add('endEvent', 'done', { name: 'Shipped', after: 'ship' }),
  add('subProcess', 'onCancel', { name: 'Cancellation', lane: 'finance', triggeredByEvent: true }),
  add('startEvent', 'cancelled', { name: 'Cancelled', parent: 'onCancel', event: 'signal' }),
  add('endEvent', 'closed', { after: 'cancelled' }),
  add('textAnnotation', 'note', { name: 'Payable within 30 days' }),
  connect('bill', 'note'),
  add('participant', 'customer', { name: 'Customer' }),
  connect('customer', 'start', { name: 'Order' }),
  connect('ship', 'customer', { name: 'Confirmation' }),
];
