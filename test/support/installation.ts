import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { client, type Client, type Json } from './client.ts';
import { embeddedDeployment, type Deployment, type DeploymentOptions } from './deployment.ts';
import type { Env } from './process.ts';
import { startScriptedModel } from './scripted-model.ts';

export const MODE = process.env.BPMS_TEST_MODE === 'cluster' ? 'cluster' : 'embedded';
export const ADMIN_EMAIL = 'admin@example.com';
export const PASSWORD = 'a long test password';
const ONE_TIME_PASSWORD = 'a one-time password';

export interface InstallationOptions {
  /** Undefined removes one of the default variables. */
  env?: Env;
  /** The configuration file's content under `bpms`. */
  config?: Json;
  mode?: typeof MODE;
  replicas?: DeploymentOptions['replicas'];
}

export type User = Client & { id: string; email: string; tenant: string };

async function deploy(mode: typeof MODE, options: DeploymentOptions): Promise<Deployment> {
  return mode === 'cluster'
    ? (await import('../cluster/deployment.ts')).clusterDeployment(options)
    : embeddedDeployment(options);
}

/** The built product on empty stores, with a scripted model as its provider. Nothing else is mocked. */
export async function startInstallation({ env, config, mode = MODE, replicas }: InstallationOptions = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'bpms-'));
  const model = await startScriptedModel();
  const configFile = join(folder, 'bpms.yaml');
  await writeFile(
    configFile,
    stringify({ bpms: { ...config, identity: { 'password-cost': 1, ...config?.identity } } }),
  );
  const deployment = await deploy(mode, {
    folder,
    replicas,
    env: {
      BPMS_CONFIG: configFile,
      BPMS_ADMIN_EMAIL: ADMIN_EMAIL,
      BPMS_ADMIN_PASSWORD: PASSWORD,
      BPMS_AGENT_PROVIDER: 'openai',
      BPMS_AGENT_MODEL: 'scripted',
      BPMS_AGENT_API_KEY: 'installation-key',
      BPMS_AGENT_BASE_URL: model.url,
      BPMS_AGENT_ENCRYPTION_KEY: randomBytes(32).toString('base64'),
      ...env,
    },
  });
  const { url } = deployment;

  async function close() {
    await deployment.close();
    await model.close();
    await rm(folder, { recursive: true, force: true });
  }

  async function signIn(email: string, password = PASSWORD, tenant = 'default'): Promise<User> {
    const session = client(
      url,
      (await client(url).ok('POST', '/api/v1/auth/sessions', { email, password, tenant })).token,
    );
    return { ...session, id: (await session.ok('GET', '/api/v1/account')).id, email, tenant };
  }

  async function firstSignIn(email: string, tenant: string) {
    const user = await signIn(email, ONE_TIME_PASSWORD, tenant);
    await user.ok('POST', '/api/v1/auth/password', { currentPassword: ONE_TIME_PASSWORD, newPassword: PASSWORD });
    return user;
  }

  const operator = await deployment
    .start()
    .then(() => signIn(ADMIN_EMAIL))
    .catch(async (error) => {
      await close();
      throw error;
    });

  return {
    ...deployment,
    close,
    folder,
    model,
    /** The administrator of the tenant `default`. */
    operator,
    signIn,
    /** A new tenant's administrator. */
    async newTenant(id = `t-${randomUUID().slice(0, 8)}`) {
      await operator.tool('tenant_create', { id, adminEmail: ADMIN_EMAIL, adminPassword: ONE_TIME_PASSWORD });
      return firstSignIn(ADMIN_EMAIL, id);
    },
    /** A new user of the administrator's tenant, with a role of just these authorities. */
    async newUser(admin: User, authorities: string[], name = `user-${randomUUID().slice(0, 8)}`) {
      const email = `${name.replaceAll(' ', '.').toLowerCase()}@example.com`;
      const role = await admin.tool('role_create', { name: `role-${randomUUID().slice(0, 8)}`, authorities });
      const { id } = await admin.tool('user_create', { email, name, roleIds: [role.id] });
      await admin.ok('POST', `/api/v1/users/${id}/password`, { password: ONE_TIME_PASSWORD });
      return { ...(await firstSignIn(email, admin.tenant)), roleId: role.id as string };
    },
  };
}
export type Installation = Awaited<ReturnType<typeof startInstallation>>;

/** One installation for the tests of a file. It is filled in before the first of them. */
export function useInstallation(
  options?: InstallationOptions | (() => InstallationOptions | Promise<InstallationOptions>),
) {
  const installation = {} as Installation;
  beforeAll(async () => {
    Object.assign(installation, await startInstallation(typeof options === 'function' ? await options() : options));
  }, 180_000);
  afterAll(() => installation.close?.());
  return installation;
}
