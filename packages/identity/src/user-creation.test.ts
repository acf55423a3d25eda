import { deriveId } from '@bpms/kernel';
import { initialAccess } from './access-state.ts';
import { userCreation } from './user-creation.ts';

// The access stream and the profiles are stand-ins, so that the role can go between the two decisions.
it('keeps no name or email of a user who is refused after all', async () => {
  const tenantWith = (...roles) => ({
    state: { ...initialAccess(), roles: new Map(roles.map((id) => [id, { id, authorities: [] }])) },
    catalog: new Set(),
  });
  const steps = [];
  const users = userCreation({
    access: {
      load: async () => tenantWith('clerk'),
      execute: async (_, decide) => (decide(tenantWith()), tenantWith()),
    },
    profiles: {
      login: (_, email) => email,
      create: async (_, userId) => steps.push(['create', userId]),
      erase: async (_, userId) => steps.push(['erase', userId]),
    },
  });
  const context = { caller: { authorities: new Set(['core.signed-in']) }, origin: { commandId: 'command' } };
  const [result] = await users.create([{ input: { email: 'a@example.com', name: 'A', roleIds: ['clerk'] }, context }]);
  const userId = deriveId('command', 'user');
  expect([result.reason.code, steps]).toEqual([
    'identity.role-not-found',
    [
      ['create', userId],
      ['erase', userId],
    ],
  ]);
});
