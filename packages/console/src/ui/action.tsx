import { Button, Modal, Stack, Text, type ButtonProps } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { useAccess } from '../api/access.ts';
import { refresh } from '../api/data.ts';
import { callTool } from '../api/http.ts';
import { OperationProgress } from '../operations/operation-progress.tsx';
import type { Values } from './field.tsx';
import { Form, type FormProps } from './form.tsx';

interface Look {
  label: string;
  icon?: LucideIcon;
  look?: keyof typeof LOOKS;
  disabled?: boolean;
}

const LOOKS = {
  primary: {},
  plain: { variant: 'default' },
  row: { variant: 'subtle', size: 'compact-sm', fw: 500 },
} satisfies Record<string, ButtonProps>;

function LookButton(props: Look & { busy?: boolean; onClick(): void }): ReactNode {
  const { label, icon: Icon, look = 'plain', disabled, busy, onClick } = props;
  return (
    <Button
      {...LOOKS[look]}
      leftSection={Icon && <Icon size={16} />}
      loading={busy}
      disabled={disabled}
      onClick={onClick}
    >
      {label}
    </Button>
  );
}

/** A button that is busy while its work runs, and reports a failure. */
export function WorkButton({ run, ...look }: Look & { run(): Promise<unknown> }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: run,
    onError: ({ message }) => notifications.show({ color: 'red', title: look.label, message, autoClose: false }),
  });
  return <LookButton {...look} busy={isPending} onClick={() => mutate()} />;
}

interface ActionProps<Output> extends Look, Partial<Pick<FormProps, 'fields' | 'initial' | 'submitLabel' | 'danger'>> {
  tool: string;
  /** Added to the form's values, or made from them. */
  input?: object | ((values: Values) => object);
  title?: string;
  /** What will happen. With this or with `fields`, a dialog asks first. */
  about?: ReactNode;
  dryRun?: boolean;
  /** The page to open afterwards. By default that of the operation, if the call started one. */
  goTo?: (output: Output) => string;
  onDone?: (output: Output, values: Values) => void;
  /** Keeps the dialog open to show what is given only once. */
  reveal?: (output: Output) => ReactNode;
}

/** One tool as a button, for those who may call it. What is on screen is read again afterwards. */
export function Action<Output extends object>(props: ActionProps<Output>): ReactNode {
  const { tool, label, title = label, fields, goTo, reveal } = props;
  const [opened, setOpened] = useState(false);
  // A dialog's call is about what was on screen when it opened, such as one version of a file, whatever is read later.
  const [asked, setAsked] = useState(props);
  const { input, about } = opened ? asked : props;
  const [revealed, setRevealed] = useState<ReactNode>();
  if (!useAccess().can(tool)) return null;

  const inputOf = (values: Values): object => (typeof input === 'function' ? input(values) : { ...input, ...values });
  async function run(values: Values): Promise<void> {
    const output = await callTool<Output>(tool, inputOf(values));
    const href = goTo?.(output) ?? ('operationId' in output && `/operations/${String(output.operationId)}`);
    props.onDone?.(output, values);
    if (reveal) setRevealed(reveal(output));
    else setOpened(false);
    // Leaving first keeps the page of a deleted thing from reading it again.
    if (href) navigate(href);
    setTimeout(() => void refresh());
  }
  async function dryRun(values: Values): Promise<ReactNode> {
    const { operationId } = await callTool<{ operationId: string }>(tool, { ...inputOf(values), dryRun: true });
    return <OperationProgress operationId={operationId} />;
  }
  function open(): void {
    setAsked(props);
    setOpened(true);
  }
  function close(): void {
    setOpened(false);
    setRevealed(undefined);
  }

  return (
    <>
      {fields || about ? <LookButton {...props} onClick={open} /> : <WorkButton {...props} run={() => run({})} />}
      <Modal opened={opened} onClose={close} title={title} size="lg" closeOnClickOutside={false}>
        {revealed ?? (
          <Stack gap="sm">
            {about && (
              <Text component="div" size="sm">
                {about}
              </Text>
            )}
            <Form
              autoFocus
              fields={fields ?? []}
              initial={props.initial}
              submitLabel={props.submitLabel ?? label}
              danger={props.danger}
              onSubmit={run}
              trial={props.dryRun ? { label: 'Dry run', run: dryRun } : undefined}
            />
          </Stack>
        )}
      </Modal>
    </>
  );
}
