import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { refresh } from '../api/data.ts';
import { callTool } from '../api/http.ts';
import type { Values } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';

async function changePassword({ repeated, ...input }: Values): Promise<ReactNode> {
  if (repeated !== input.newPassword) throw new Error('The two new passwords differ.');
  await callTool('password_change', input);
  await refresh('account_get');
  return <Alert color="green">Your password is changed, and your other sessions have ended.</Alert>;
}

export function PasswordForm(): ReactNode {
  const secret = { kind: 'password', required: true } as const;
  return (
    <Form
      fields={[
        { ...secret, name: 'currentPassword', label: 'Current password', autoComplete: 'current-password' },
        { ...secret, name: 'newPassword', label: 'New password', description: 'At least 8 characters.' },
        { ...secret, name: 'repeated', label: 'Repeat it' },
      ]}
      submitLabel="Change password"
      onSubmit={changePassword}
      clears
    />
  );
}
