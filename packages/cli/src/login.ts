import { ConfigurationError } from '@bpms/kernel/basics';
import { apiClient } from './api-client.ts';
import { forgetSession, saveSession, serverUrl, signedInApi } from './saved-session.ts';
import { prompting } from './terminal.ts';

export function login(options: { url?: string; email?: string; tenant: string }): Promise<void> {
  const url = serverUrl(options.url);
  return prompting(async ({ ask }) => {
    const email = options.email ?? (await ask('Email', { byDefault: 'admin@localhost' }));
    const password = await ask('Password', { hidden: true });
    const { token, mustChangePassword } = await apiClient(url).json<{ token: string; mustChangePassword: boolean }>(
      'POST',
      '/api/v1/auth/sessions',
      { email, password, tenant: options.tenant },
    );
    if (mustChangePassword) {
      const newPassword = await ask('That was a one-time password. Choose a new one', { hidden: true });
      if (process.stdin.isTTY && (await ask('Repeat it', { hidden: true })) !== newPassword) {
        throw new ConfigurationError('The two passwords differ. Nothing was changed.');
      }
      await apiClient(url, token).tool('password_change', { currentPassword: password, newPassword });
    }
    saveSession({ url, token });
    console.log(`Signed in to ${url} as ${email}.`);
  });
}

export async function logout(): Promise<void> {
  await signedInApi().tool('session_end').finally(forgetSession);
  console.log('Signed out.');
}
