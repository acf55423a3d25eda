import type { Directory } from '@bpms/identity';
import { aggregate, defineTool, secret, SIGNED_IN, streamName, type Caller, type Core, type Tool } from '@bpms/kernel';
import { providerKey, type Models } from '@bpms/models';
import { z } from 'zod';
import { problem } from './problems.ts';

interface MemberKey {
  provider: string;
  sealedKey: string;
  allowWorkspaceTokens: boolean;
}
type MemberKeyChanged = { type: 'MemberKeyChanged'; key: MemberKey | null };

export const memberKeyStream = (tenant: string, userId: string): string => streamName('memberkey', tenant, userId);

/** Members' own provider keys, which a run can be charged to. */
export interface MemberKeys {
  tools: Tool[];
  /** The id of the member with this email, if a run may use their key now. */
  ownerByEmail(caller: Caller, email: string): Promise<string>;
  /** Asked before each call of the model, so taking back the key or the consent stops a run that has started. */
  open(caller: Caller, userId: string): Promise<string>;
}

const shared = { toolset: 'account', authorities: [SIGNED_IN], sessionOnly: true };
const PATH = '/account/provider-key';
const report = z.object({ provider: z.string().nullable(), allowWorkspaceTokens: z.boolean() });
const toReport = (key: MemberKey | null): z.input<typeof report> =>
  key ?? { provider: null, allowWorkspaceTokens: false };

export function createMemberKeys({ log, vault }: Core, models: Models, directory: Directory): MemberKeys {
  const keys = aggregate<MemberKey | null, MemberKeyChanged>(log, { initial: () => null, evolve: (_, { key }) => key });
  const load = async (tenant: string, userId: string): Promise<MemberKey | null> =>
    (await keys.load(memberKeyStream(tenant, userId))).state;
  const contextOf = (tenant: string, userId: string, provider: string): string =>
    `member-key:${tenant}:${userId}:${provider}`;

  function memberId(account: { id: string; disabled: boolean } | undefined): string {
    if (account && !account.disabled) return account.id;
    throw problem('user_not_workspace_member', 'userEmail names no member of this workspace.');
  }

  async function keyOf(caller: Caller, userId: string): Promise<string> {
    const [key, { provider }] = await Promise.all([load(caller.tenant, userId), models.enabled(caller)]);
    if (key?.provider === provider && key.allowWorkspaceTokens)
      return vault.open(contextOf(caller.tenant, userId, provider), key.sealedKey);
    throw problem('missing_provider_credentials', `This member has no ${provider} key that workspace tokens may use.`);
  }

  return {
    async ownerByEmail(caller, email) {
      const [account, namesake] = await directory.accountsCalled(caller.tenant, email);
      if (namesake)
        throw problem('user_not_workspace_member', 'userEmail names more than one member of this workspace.');
      const userId = memberId(account);
      await keyOf(caller, userId);
      return userId;
    },
    open: async (caller, userId) => keyOf(caller, memberId(await directory.account(caller.tenant, userId))),

    tools: [
      defineTool({
        ...shared,
        name: 'provider_key_set',
        description: "Stores your own key for the workspace's model provider, for runs that name your email.",
        behavior: 'mutating',
        route: { method: 'put', path: PATH },
        input: z.strictObject({
          apiKey: secret(z.string().trim().pipe(providerKey)),
          allowWorkspaceTokens: z.boolean().default(false).describe('Lets any run of the workspace use the key.'),
        }),
        output: report,
        async run({ apiKey, allowWorkspaceTokens }, { caller, origin }) {
          const { tenant, userId } = caller;
          const { provider } = await models.enabled(caller);
          const sealedKey = await vault.seal(contextOf(tenant, userId, provider), apiKey);
          const changed = { type: 'MemberKeyChanged', key: { provider, sealedKey, allowWorkspaceTokens } } as const;
          return toReport(await keys.execute(memberKeyStream(tenant, userId), origin, () => [changed]));
        },
      }),
      defineTool({
        ...shared,
        name: 'provider_key_get',
        description: 'Tells which provider your own key is for, and whether runs may use it.',
        behavior: 'read-only',
        route: { method: 'get', path: PATH },
        input: z.strictObject({}),
        output: report,
        run: async (_, { caller }) => toReport(await load(caller.tenant, caller.userId)),
      }),
      defineTool({
        ...shared,
        name: 'provider_key_clear',
        description: 'Removes your own provider key.',
        behavior: 'mutating',
        route: { method: 'delete', path: PATH, status: 204 },
        input: z.strictObject({}),
        output: z.object({}),
        async run(_, { caller, origin }) {
          await keys.execute(memberKeyStream(caller.tenant, caller.userId), origin, (key) =>
            key ? [{ type: 'MemberKeyChanged', key: null }] : [],
          );
          return {};
        },
      }),
    ],
  };
}
