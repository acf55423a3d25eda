import fc from 'fast-check';
import { anyBlock, editsFor } from '../../testing/blocks.ts';
import { engine, file, flows } from '../../testing/diagrams.ts';

const seeded = { seed: 20270102, numRuns: 150 };
// A file with no drawing gets none, which keeps layout out of these tests.
const undrawn = file('<startEvent id="s"/><endEvent id="e"/>' + flows('s>e'));
const judge = (edits) => engine.edit({ xml: undrawn, edits });
const faults = ({ findings }) => findings.map(({ code, element }) => `${code} ${element}`);
const nodes = (type, ids) =>
  ids
    .split(' ')
    .map((id) => `<${type} id="${id}"/>`)
    .join('');
const ends = '<startEvent id="s"/><endEvent id="e"/>';

it('judges every block-structured process sound', () => {
  fc.assert(
    fc.property(anyBlock, (block) => {
      expect(judge(editsFor(block).edits)).toMatchObject({ soundness: 'sound', findings: [] });
    }),
    seeded,
  );
});

it.each([
  ['deadlock', ['exclusive', 'inclusive'], 'parallelGateway'],
  ['lack-of-synchronization', ['parallel', 'inclusive'], 'exclusiveGateway'],
])('finds a planted %s at the join that causes it', (code, kinds, type) => {
  fc.assert(
    fc.property(anyBlock, fc.nat(), (block, pick) => {
      const { edits, pairs } = editsFor(block);
      const candidates = pairs.filter(({ kind }) => kinds.includes(kind));
      fc.pre(candidates.length > 0);
      const { join } = candidates[pick % candidates.length];
      const result = judge([...edits, { op: 'update', id: join, type }]);

      expect(result).toMatchObject({ ok: false, soundness: 'unsound' });
      expect(faults(result)).toContain(`soundness.${code} ${join}`);
    }),
    seeded,
  );
});

it('names the activities behind a join that never fires', () => {
  const xml = file(
    ends +
      nodes('exclusiveGateway', 'x') +
      nodes('parallelGateway', 'j') +
      nodes('task', 'a b c') +
      flows('s>x>a>j>c>e x>b>j'),
  );
  expect(engine.validate({ xml }).findings).toMatchObject([
    { code: 'soundness.deadlock', element: 'j' },
    { code: 'soundness.dead-activity', element: 'j', message: 'No run gets past it, so "c" can never start.' },
  ]);
});

it.each([
  ['an interrupting boundary leaves a parallel block', 'true', 'b>e', 'soundness.deadlock j'],
  ['a non-interrupting boundary rejoins the main path', 'false', 'b>t', 'soundness.lack-of-synchronization t'],
])('finds that %s', (_, interrupting, path, expected) => {
  const boundary = `<boundaryEvent id="b" attachedToRef="a" cancelActivity="${interrupting}"/>`;
  const xml = file(
    ends + nodes('parallelGateway', 'f j') + nodes('task', 'a t') + boundary + flows(`s>f>a>j>t>e f>j ${path}`),
  );
  expect(faults(engine.validate({ xml }))).toEqual([expected]);
});

it('accepts a path that leaves a parallel block by ending the whole process', () => {
  const stop = '<endEvent id="stop"><terminateEventDefinition/></endEvent>';
  const xml = file(
    ends + stop + nodes('parallelGateway', 'f j') + nodes('exclusiveGateway', 'x') + flows('s>f>x>j>e f>j x>stop'),
  );
  expect(faults(engine.validate({ xml }))).toEqual([]);
});

it.each([
  ['parallelGateway', 'sound', []],
  ['inclusiveGateway', 'undecided', ['soundness.undecided p']],
])('calls 40 branches of a %s %s, and blocks neither', (type, soundness, expected) => {
  const ids = Array.from({ length: 40 }, (_, index) => `t${index}`);
  const xml = file(
    ends +
      nodes(type, 'f j') +
      nodes('task', ids.join(' ')) +
      flows(`s>f j>e ${ids.map((id) => `f>${id}>j`).join(' ')}`),
  );
  const report = engine.validate({ xml });
  expect([report.ok, report.soundness, faults(report)]).toEqual([true, soundness, expected]);
});
