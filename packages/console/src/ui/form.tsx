import { Button, Group, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { FieldInput, filled, type Field, type Values } from './field.tsx';
import { Failure } from './states.tsx';

/** What it resolves with is shown under the fields until one of them changes. */
type Submit = (values: Values) => Promise<ReactNode | void>;

export interface FormProps {
  fields: Field[] | ((values: Values) => Field[]);
  initial?: object;
  submitLabel: string;
  onSubmit: Submit;
  /** A second button, which tries the values without applying them. */
  trial?: { label: string; run: Submit };
  danger?: boolean;
  fullWidth?: boolean;
  /** In a dialog, gives the focus to the first field, if that is a line of text. */
  autoFocus?: boolean;
  /** Empties the fields after a success. */
  clears?: boolean;
}

export function Form({ initial, submitLabel, onSubmit, trial, danger, fullWidth, ...props }: FormProps): ReactNode {
  const [values, setValues] = useState<Values>({ ...initial });
  const fields = typeof props.fields === 'function' ? props.fields(values) : props.fields;
  const action = useMutation({
    async mutationFn(isTrial: boolean) {
      const given = filled(fields, values);
      const missing = fields.find(({ name, required }) => required && !(name in given));
      if (missing) throw new Error(`${missing.label} is needed.`);
      return (await (trial && isTrial ? trial.run : onSubmit)(given)) ?? null;
    },
    onSuccess: () => props.clears && setValues({}),
  });

  function submit(event: SyntheticEvent, isTrial: boolean): void {
    event.preventDefault();
    // React sends the events of a dialog's form up to a form that holds the dialog's button.
    event.stopPropagation();
    if (!action.isPending) action.mutate(isTrial);
  }
  function change(name: string, value: unknown): void {
    setValues((last) => ({ ...last, [name]: value }));
    if (!action.isPending) action.reset();
  }
  const busy = (isTrial: boolean): boolean => action.isPending && action.variables === isTrial;

  return (
    <form onSubmit={(event) => submit(event, false)}>
      <Stack gap="sm">
        {fields.map((field, index) => (
          <FieldInput
            key={field.name}
            field={props.autoFocus && index === 0 && !field.kind ? { ...field, 'data-autofocus': true } : field}
            value={values[field.name]}
            onChange={(value) => change(field.name, value)}
          />
        ))}
        {action.error && <Failure error={action.error} />}
        {action.data}
        <Group justify="flex-end" gap="xs" mt={4} grow={fullWidth}>
          {trial && (
            <Button variant="default" loading={busy(true)} onClick={(event) => submit(event, true)}>
              {trial.label}
            </Button>
          )}
          <Button type="submit" color={danger ? 'red' : undefined} loading={busy(false)}>
            {submitLabel}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
