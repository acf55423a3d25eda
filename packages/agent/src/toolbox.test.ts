import { createSettings, defineTool } from '@bpms/kernel';
import { z } from 'zod';
import { toolboxes } from './toolbox.ts';

const tool = (name, description = 'Does something.') =>
  defineTool({
    name,
    description,
    toolset: 'test',
    authorities: ['a.b'],
    behavior: 'read-only',
    input: z.object({}),
    output: z.object({}),
    run: () => ({}),
  });
const many = (count, prefix) => Array.from({ length: count }, (_, index) => tool(`${prefix}_${index}`));

function open(builtIn, mounted, contextWindow = 128_000) {
  const tools = { all: () => builtIn, offered: async () => [...builtIn, ...mounted] };
  return toolboxes({ tools, settings: createSettings({}) })({ contextWindow }, {}, 'agent');
}
const names = (specs) => specs.map(({ name }) => name);

it('shows a few mounted tools, and lets the model find and call one among hundreds', async () => {
  const balance = tool('bank_getAccountBalance', 'Reads what an account holds.');
  expect(names((await open([tool('role_list')], [balance])).specs)).toEqual(['role_list', balance.name]);

  const toolbox = await open([tool('role_list')], [...many(400, 'bank'), balance]);
  expect(names(toolbox.specs)).toEqual(['role_list', 'tool_find', 'tool_call']);
  expect(names(toolbox.resolve({ name: 'tool_find', input: { query: 'bank balances' } }).found.tools)[0]).toBe(
    balance.name,
  );
  const request = { name: 'tool_call', input: { name: balance.name, input: { id: 1 } } };
  expect(toolbox.resolve(request)).toEqual({ name: balance.name, input: { id: 1 }, tool: balance });
});

it('never offers more than 128 tools, or more than a small window holds', async () => {
  expect((await open(many(200, 'own'), [])).specs).toHaveLength(128);
  const toolbox = await open([tool('long_one', 'x'.repeat(3000)), tool('role_list')], [], 1024);
  expect(names(toolbox.specs)).toEqual(['role_list', 'tool_find', 'tool_call']);
});
