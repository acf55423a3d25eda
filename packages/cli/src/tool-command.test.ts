import { toolCommand } from './tool-command.ts';

it("gives a field of any spelling a flag, sets none that was not given, and keeps the command's own", () => {
  const text = { type: 'string' };
  const properties = {
    noReply: { type: 'boolean' },
    noCopy: text,
    ID: text,
    accountURL: text,
    'page[size]': text,
    detach: text,
  };
  const { command, fields } = toolCommand({ name: 'bank_pay', description: '', inputSchema: { properties } });
  command.parse('--id 7 --account-url u --page-size 5 --no-copy x --detach'.split(' '), { from: 'user' });
  const given = [...fields].map(([field, option]) => [field, command.getOptionValue(option.attributeName())]);
  expect([Object.fromEntries(given), command.opts().detach]).toEqual([
    { noReply: undefined, noCopy: 'x', ID: '7', accountURL: 'u', 'page[size]': '5' },
    true,
  ]);
});
