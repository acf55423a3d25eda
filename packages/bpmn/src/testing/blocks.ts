import fc from 'fast-check';
import { add, connect } from './diagrams.ts';

/** Random block-structured processes, which are sound by construction. */
export const { block: anyBlock } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 3 },
    fc.constant({ kind: 'task' }),
    fc.record({
      kind: fc.constantFrom('sequence', 'exclusive', 'parallel', 'inclusive'),
      parts: fc.array(tie('block'), { minLength: 2, maxLength: 3 }),
    }),
    fc.record({ kind: fc.constantFrom('loop', 'subProcess', 'timeout'), parts: fc.tuple(tie('block')) }),
  ),
}));

/** The edits that build a block between a start and an end, and the pairs of gateways in it. */
export function editsFor(root) {
  const edits = [];
  const pairs = [];
  const node = (type, fields) => {
    const id = `n${edits.length}`;
    edits.push(add(type, id, fields));
    return id;
  };
  const whole = (block, parent) =>
    node('endEvent', { after: node('task', { after: emit(block, node('startEvent', { parent })) }) });
  const joined = (type, [after, ...others]) => {
    const join = node(type, { after });
    edits.push(...others.map((other) => connect(other, join)));
    return join;
  };

  function emit({ kind, parts }, after) {
    if (kind === 'task') return node('task', { after });
    if (kind === 'sequence') return parts.reduce((last, part) => emit(part, last), after);
    if (kind === 'subProcess') {
      const id = node(kind, { after });
      whole(parts[0], id);
      return id;
    }
    if (kind === 'timeout') {
      const task = node('task', { after });
      return joined('exclusiveGateway', [
        task,
        emit(parts[0], node('boundaryEvent', { attachedTo: task, timer: 'PT1H' })),
      ]);
    }
    if (kind === 'loop') {
      const entry = node('exclusiveGateway', { after });
      const exit = node('exclusiveGateway', { after: emit(parts[0], entry) });
      edits.push(connect(exit, entry));
      return exit;
    }
    const split = node(`${kind}Gateway`, { after });
    const join = joined(
      `${kind}Gateway`,
      parts.map((part) => emit(part, split)),
    );
    pairs.push({ kind, split, join });
    return join;
  }

  whole(root, undefined);
  return { edits, pairs };
}
