import { stat } from 'node:fs/promises';
import { PASSWORD_COST, slowHash } from './slow-hash.ts';

it("lets files and another tenant's hash pass one tenant's many", async () => {
  const hash = (tenant) => slowHash(tenant, 'password', 'salt', { ...PASSWORD_COST, p: 1 });
  let waiting = 24;
  const many = Array.from({ length: waiting }, () => hash('acme').then(() => waiting--));
  await new Promise(setImmediate);
  await Promise.all([stat('.'), hash('globex')]);
  expect(waiting).toBeGreaterThan(8);
  await Promise.all(many);
});
