import { createBpmn } from '@bpms/bpmn';
import { createSettings } from '@bpms/kernel';
import { evolveApp, initialApp } from './app.ts';
import { readingTools } from './reading-tools.ts';

it("compares stored texts that have a diagram's name and are not BPMN by their lines", async () => {
  const file = { branch: 'main', path: 'notes.bpmn.xml' };
  const changes = ['old\n', 'new\n'].map((hash) => ({ type: 'FileChanged', ...file, content: { hash, bytes: 4 } }));
  const app = [{ type: 'AppCreated' }, ...changes].reduce(
    (state, event) => evolveApp(state, event, { meta: { time: 0 } }),
    initialApp(),
  );
  const store = { open: async () => ({ app, read: async ({ hash }) => hash }) };
  const { engineOf } = createBpmn({ settings: createSettings({}) });
  const diff = readingTools(store, engineOf).find(({ name }) => name === 'app_file_diff');
  expect(await diff.run(file, { caller: { tenant: 't' } })).toEqual({
    version: 2,
    previousVersion: 1,
    patch: expect.stringContaining('-old\n+new\n'),
  });
});
