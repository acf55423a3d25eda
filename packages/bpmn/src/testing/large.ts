import { NS } from '../model/kinds.ts';
import { flows } from './diagrams.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const task = (id) => `<userTask id="${id}" name="Step ${id}"/>`;
const between = (ids, prefix = '') =>
  `<startEvent id="${prefix}s"/><endEvent id="${prefix}e"/>${flows([`${prefix}s`, ...ids, `${prefix}e`].join('>'))}`;

function chain(count, prefix = '') {
  const ids = times(count, (index) => `${prefix}t${index}`);
  return ids.map(task).join('') + between(ids, prefix);
}

function wide(type, count) {
  const ids = times(count, (index) => `t${index}`);
  const branches = ids.map((id) => task(id) + flows(`fork>${id}>join`)).join('');
  return `<${type} id="fork"/><${type} id="join"/><startEvent id="s"/><endEvent id="e"/>${flows('s>fork join>e')}${branches}`;
}

function nested(count, prefix = '') {
  if (count < 8) return chain(count, prefix);
  const ids = times(3, (index) => `${prefix}n${index}`);
  const inner = (id) => `<subProcess id="${id}">${nested(Math.floor((count - 4) / 3), id)}</subProcess>`;
  return ids.map(inner).join('') + between(ids, prefix);
}

function lanes(count) {
  const total = Math.ceil(count / 10);
  const members = (lane) =>
    times(count, (index) => ((index * 7) % total === lane ? `<flowNodeRef>t${index}</flowNodeRef>` : ''));
  return `<laneSet id="set">${times(total, (lane) => `<lane id="l${lane}">${members(lane).join('')}</lane>`).join('')}</laneSet>${chain(count)}`;
}

/** Each step is checked, can be sent back, and has a deadline. */
function reviews(count) {
  const step = (n) =>
    `${task(`t${n}`)}<exclusiveGateway id="m${n}"/><exclusiveGateway id="g${n}" name="Accepted?"/><endEvent id="x${n}" name="Late"/>` +
    `<boundaryEvent id="b${n}" name="A day" attachedToRef="t${n}"><timerEventDefinition><timeDuration>P1D</timeDuration></timerEventDefinition></boundaryEvent>` +
    flows(`g${n}>m${n} b${n}>x${n}`);
  return times(count, step).join('') + between(times(count, (n) => [`m${n}`, `t${n}`, `g${n}`]).flat());
}

/** Each step writes a document. */
function documents(count) {
  const writer = (n) =>
    `<dataObjectReference id="d${n}" name="Form ${n}"/><userTask id="t${n}"><dataOutputAssociation id="a${n}"><targetRef>d${n}</targetRef></dataOutputAssociation></userTask>`;
  return times(count, writer).join('') + between(times(count, (n) => `t${n}`));
}

const BODIES = {
  chain: (elements) => chain(elements / 2),
  choice: (elements) => wide('exclusiveGateway', Math.round(elements / 3)),
  parallel: (elements) => wide('parallelGateway', Math.round(elements / 3)),
  inclusive: (elements) => wide('inclusiveGateway', Math.round(elements / 3)),
  nested: (elements) => nested(elements / 2),
  lanes: (elements) => lanes(elements / 2),
  reviews: (elements) => reviews(elements / 10),
  documents: (elements) => documents(elements / 4),
  processes: (elements) => times(elements / 25, (n) => chain(11, `p${n}`) + `</process><process id="p${n}">`).join(''),
};
export const SHAPES = Object.keys(BODIES);

/** A diagram of about so many nodes and flows, with no drawing. */
export const largeDiagram = (shape, elements) =>
  `<definitions xmlns="${NS.bpmn}" id="d"><collaboration id="c"><participant id="pool" processRef="p"/></collaboration><process id="p">${BODIES[shape](elements)}</process></definitions>`;
