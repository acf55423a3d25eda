import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccess } from '../api/access.ts';
import { refresh } from '../api/data.ts';
import { callTool } from '../api/http.ts';
import type { Field, Values } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { count } from '../ui/format.ts';

type Controls = Record<string, number | boolean | string[] | undefined> & { toolsOff?: string[] };

export interface ControlLayers {
  tenant: Controls;
  operator: Controls;
}

const LIMITS = {
  tokensPerMonth: 'Tokens a month',
  tokensPerUserPerMonth: 'Tokens a month for each user',
  turnsPerMinute: 'Turns a minute',
  turnsPerUserPerMinute: 'Turns a minute for each user',
  toolCallsPerUserPerMinute: 'Tool calls a minute for each user',
};

function useControlFields({ toolsOff = [] }: Controls): Field[] {
  // A tool that is off is not offered, and must still be listed to be switched on again.
  const tools = [...new Set([...toolsOff, ...useAccess().tools.map(({ name }) => name)])].sort();
  return [
    {
      name: 'agentsOff',
      label: 'Stop all agents',
      description: 'Turns, runs and MCP clients. People can still work.',
      kind: 'switch',
    },
    { name: 'toolsOff', label: 'Tools that nobody may call', kind: 'multi', options: tools },
    ...Object.entries(LIMITS).map(([name, label]): Field => ({ name, label, kind: 'number', placeholder: 'No limit' })),
  ];
}

export function ControlsForm({
  tool,
  input,
  controls,
}: {
  tool: string;
  input?: object;
  controls: Controls;
}): ReactNode {
  async function save(values: Values): Promise<ReactNode> {
    await callTool(tool, { ...input, ...values });
    await refresh();
    return <Alert color="green">Saved. The controls hold from now on.</Alert>;
  }
  return <Form fields={useControlFields(controls)} initial={controls} submitLabel="Save" onSubmit={save} />;
}

export function OperatorControls({ controls }: { controls: Controls }): ReactNode {
  const limits = Object.entries(LIMITS).filter(([name]) => controls[name] !== undefined);
  const lines = [
    ...(controls.agentsOff ? ['All agents are stopped.'] : []),
    ...(controls.toolsOff?.length ? [`Tools off: ${controls.toolsOff.join(', ')}`] : []),
    ...limits.map(([name, label]) => `${label}: ${count(Number(controls[name]))}`),
  ];
  return (
    lines.length > 0 && (
      <Alert color="yellow" title="The operator's controls apply as well" className="verbatim">
        {lines.join('\n')}
      </Alert>
    )
  );
}
