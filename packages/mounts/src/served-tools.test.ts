import { servedTools } from './served-tools.ts';
import { MAX_TOOLS } from './spec.ts';

it('lets other work in while it makes the most tools that a mount may have', async () => {
  const schema = { type: 'object', properties: { 'account-id': { type: 'string' } } };
  const pins = Array.from({ length: MAX_TOOLS }, (_, index) => ({ name: `read${index}`, schema }));
  const declared = { authorities: ['bank.read'], behavior: 'read-only' };
  const spec = { tools: Object.fromEntries(pins.map(({ name }) => [name, declared])) };
  const order = [];
  setImmediate(() => order.push('other work'));
  const served = await servedTools({ name: 'bank', spec, pins }, {});
  expect([...order, served.length]).toEqual(['other work', MAX_TOOLS]);
  expect(served.at(-1).tool.schemas.input).toEqual({ type: 'object', properties: { account_id: { type: 'string' } } });
});
