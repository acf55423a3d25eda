import { envelop, MAX_APPEND_BYTES, systemOrigin } from '@bpms/kernel';
import { evolveApp, initialApp } from './app.ts';
import { decideChange, decideCreateBranch } from './decide.ts';
import { decideMerge } from './merge.ts';

const MAX_FILES = 3;

/** An app whose branches main and side both start with the file a, holding "base". */
function twoBranches(maxFiles = MAX_FILES) {
  const app = initialApp();
  function apply(events) {
    expect(JSON.stringify(envelop(systemOrigin('t'), events)).length).toBeLessThan(MAX_APPEND_BYTES);
    events.forEach((event) => evolveApp(app, event, { meta: { time: 0 } }));
  }
  const write = (branch, text, path = 'a') =>
    apply(decideChange(app, { branch, path, content: text && { hash: text, bytes: 1 } }, maxFiles));
  apply([{ type: 'AppCreated' }]);
  write('main', 'base');
  apply(decideCreateBranch(app, 'side', 'main', 10));
  return {
    write,
    merge: (branch, into, keep?) =>
      apply(decideMerge(app, { branch, into, resolutions: keep ? [{ path: 'a', keep }] : [] }, maxFiles)),
    text: (branch, path = 'a') => app.branches.get(branch).get(path)?.content?.hash ?? null,
  };
}

it.each([
  ['a change on the source', ['new'], [], 'new'],
  ['a change on the target', [], ['new'], 'new'],
  ['the same change on both', ['new'], ['new'], 'new'],
  ['a deletion on the source', [null], [], null],
  ['a change on the target that was undone', ['new'], ['other', 'base'], 'new'],
  ['a change on the source that was undone', ['other', 'base'], ['new'], 'new'],
])('merges %s', (_, onSide, onMain, merged) => {
  const { write, merge, text } = twoBranches();
  onSide.forEach((content) => write('side', content));
  onMain.forEach((content) => write('main', content));
  merge('side', 'main');
  expect(text('main')).toBe(merged);
});

it.each([
  ['two changes', 'one', 'two', 'a'],
  ['a deletion against a change', null, 'two', 'a'],
  ['a change against a deletion', 'one', null, 'a'],
  ['two new files of one name', 'one', 'two', 'b'],
])('reports %s as a conflict', (_, onSide, onMain, path) => {
  const { write, merge } = twoBranches();
  write('side', onSide, path);
  write('main', onMain, path);
  expect(() => merge('side', 'main')).toThrow(`Both branches changed ${path}.`);
});

it('starts the next merge from the last one, in either direction', () => {
  const { write, merge, text } = twoBranches();
  write('side', 'one');
  merge('side', 'main');
  write('side', 'two');
  merge('side', 'main');
  write('main', 'three');
  merge('main', 'side');
  expect([text('main'), text('side')]).toEqual(['three', 'three']);
});

it('remembers a resolution, and reports a later change to the side that lost', () => {
  const { write, merge, text } = twoBranches();
  write('side', 'one');
  write('main', 'two');
  merge('side', 'main', 'target');
  merge('side', 'main');
  expect(text('main')).toBe('two');
  write('side', 'three');
  expect(() => merge('side', 'main')).toThrow('Both branches changed a.');
});

it('keeps a branch within its number of files', () => {
  const { write, merge } = twoBranches();
  for (const path of ['b', 'c']) write('main', 'text', path);
  write('side', 'text', 'd');
  expect(() => write('main', 'text', 'e')).toThrow('A branch can hold 3 files.');
  expect(() => merge('side', 'main')).toThrow('A branch can hold 3 files.');
});

it('merges a full branch whose files have all moved, in one append', () => {
  const { write, merge, text } = twoBranches(1001);
  const paths = Array.from({ length: 1000 }, (_, index) => String(index).padStart(250, 'x'));
  const hash = 'f'.repeat(64);
  for (const path of paths) write('main', hash, `old/${path}`);
  merge('main', 'side');
  for (const path of paths) {
    write('side', null, `old/${path}`);
    write('side', hash, `new/${path}`);
  }
  merge('side', 'main');
  expect(paths.map((path) => [text('main', `old/${path}`), text('main', `new/${path}`)])).toEqual(
    paths.map(() => [null, hash]),
  );
});
