import { ActionIcon } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface IconButtonProps {
  label: string;
  icon: LucideIcon;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ label, icon: Icon, ...button }: IconButtonProps): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="lg"
      bg={button.disabled ? 'none' : undefined}
      aria-label={label}
      title={label}
      {...button}
    >
      <Icon size={18} />
    </ActionIcon>
  );
}
