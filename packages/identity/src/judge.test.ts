import { evolveAccess, initialAccess } from './access-state.ts';
import { tenantAccess } from './authorities.ts';
import { judge } from './judge.ts';

const history = [
  { type: 'RoleDefined', roleId: 'clerk', name: 'Clerk', authorities: ['filings.read', 'roles.read'] },
  { type: 'AccountCreated', userId: 'user', login: 'digest', roleIds: ['clerk'] },
  {
    type: 'TokenCreated',
    tokenId: 'token',
    userId: 'user',
    kind: 'mcp-token',
    authorities: ['roles.read'],
    options: {},
    expiresAt: 100,
  },
];
const session = { kind: 'session', tenant: 'default', userId: 'user', id: 'session', issuedAt: 2, expiresAt: 100 };
const token = { ...session, kind: 'mcp-token', id: 'token' };

function held(credential, events, now = 50) {
  const state = [...history, ...events].reduce(
    (state, event, revision) => evolveAccess(state, event, { revision, meta: { time: 0 } }),
    initialAccess(),
  );
  try {
    return [
      ...judge(
        tenantAccess('default', state, () => ['filings.read', 'roles.read']),
        credential,
        now,
      ).authorities,
    ];
  } catch (error) {
    return error.code;
  }
}
const ENDED = 'core.authentication-required';
const everything = ['core.signed-in', 'filings.read', 'roles.read'];

it('gives a token its subset of what its user holds now', () => {
  expect(held(token, [])).toEqual(['core.signed-in', 'roles.read']);
  expect(held(token, [{ ...history[0], authorities: ['filings.read'] }])).toEqual(['core.signed-in']);
});

it('ends sessions and tokens when they expire', () => {
  expect([held(session, [], 99), held(session, [], 100), held(token, [], 100)]).toEqual([everything, ENDED, ENDED]);
});

it("lets work outlive a sign-out, but not a disabling or its token's revocation", () => {
  const durable = { ...session, durable: true };
  expect(held(durable, [{ type: 'SessionEnded', sessionId: 'session', expiresAt: 100 }], 200)).toEqual(everything);
  expect(
    held(durable, [
      { type: 'AccountDisabled', userId: 'user' },
      { type: 'AccountEnabled', userId: 'user' },
    ]),
  ).toBe(ENDED);
  expect(held({ ...token, durable: true }, [{ type: 'TokenRevoked', tokenId: 'token' }])).toBe(ENDED);
});
