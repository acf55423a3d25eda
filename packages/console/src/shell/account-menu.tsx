import { Avatar, Menu, Text, UnstyledButton, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { LogOut, Moon, Sun, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { signOut } from '../account/sign-out.ts';
import { useAccess } from '../api/access.ts';
import { IconButton } from '../ui/icon-button.tsx';

export function AccountMenu(): ReactNode {
  const { name, email, tenant } = useAccess().account;
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <>
      <IconButton
        label={`Use ${other} colours`}
        icon={other === 'dark' ? Moon : Sun}
        onClick={() => setColorScheme(other)}
      />
      <Menu position="bottom-end" shadow="md" width={250} withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <UnstyledButton aria-label="Account">
            <Avatar color="indigo" size={32}>
              <UserRound size={18} />
            </Avatar>
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component={Link} href="/account" leftSection={<UserRound size={16} />}>
            {name}
            <Text size="xs" c="dimmed">
              {email} · {tenant}
            </Text>
          </Menu.Item>
          <Menu.Item leftSection={<LogOut size={16} />} onClick={() => void signOut()}>
            Sign out or change tenant
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
