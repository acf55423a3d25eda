import type { Core, Feature, Tool } from '@bpms/kernel';
import { z } from 'zod';
import type { AccessStore } from './access-store.ts';
import { accountTools } from './account-tools.ts';
import { createDirectory, type Directory } from './directory.ts';
import type { IdentityParts } from './parts.ts';
import { createPasswords } from './passwords.ts';
import { profileStream, type Profiles } from './profiles.ts';
import { recovery, type Recover } from './recovery.ts';
import { roleTools } from './role-tools.ts';
import { createThrottle } from './sign-in-throttle.ts';
import { passwordSignIn, signInRoute, type SignIn } from './sign-in.ts';
import { installationSetUp, tenantTools, type SetUp } from './tenants.ts';
import { tokenTools, type TokenFamily } from './token-tools.ts';
import { tokenIssuer, type IssueToken } from './tokens.ts';
import { userCreation, type UserCreation } from './user-creation.ts';
import { userTools } from './user-tools.ts';
import { usersProjection } from './users-projection.ts';

export interface Identity {
  feature: Feature;
  access: AccessStore;
  profiles: Profiles;
  directory: Directory;
  users: UserCreation;
  signIn: SignIn;
  issueToken: IssueToken;
  /** The tools that create, list and revoke another kind of token. */
  tokenTools(family: TokenFamily): Tool[];
  setUp: SetUp;
  recover: Recover;
}

const mcpTokens: TokenFamily = {
  kind: 'mcp-token',
  label: 'an MCP access token',
  options: {
    clientMayApprove: z
      .boolean()
      .default(false)
      .describe("Lets the MCP client's own prompt approve destructive calls."),
  },
};

export function createIdentity(core: Core, access: AccessStore, profiles: Profiles): Identity {
  const parts: IdentityParts = { ...core, access, profiles, passwords: createPasswords(core.settings) };
  const throttle = createThrottle(core);
  const users = userCreation(parts);
  const signIn = passwordSignIn(parts, throttle);
  const issueToken = tokenIssuer(parts);

  return {
    access,
    profiles,
    users,
    signIn,
    issueToken,
    directory: createDirectory(core, access, profiles),
    tokenTools: (family) => tokenTools(parts, issueToken, family),
    setUp: installationSetUp(parts),
    recover: recovery(parts),
    feature: {
      tools: [
        ...roleTools(parts),
        ...userTools(parts, users),
        ...accountTools(parts, throttle),
        ...tokenTools(parts, issueToken, mcpTokens),
        ...tenantTools(parts),
      ],
      routes: [signInRoute(signIn)],
      projections: [usersProjection],
      operatorAuthorities: ['tenants.manage'],
      async *personalStreams(tenant, userId) {
        yield profileStream(tenant, userId);
      },
      start: { gateway: throttle.listen },
    },
  };
}
