import { auditable, TOOL_NAME, type TenantSettings } from '@bpms/kernel';
import { z } from 'zod';

const most = (description: string): z.ZodOptional<z.ZodInt> => z.int().min(0).optional().describe(description);

export const controlsSchema = z.strictObject({
  agentsOff: z.boolean().optional().describe('Stops the agent, the assistant, runs and MCP clients.'),
  toolsOff: z
    .array(auditable(z.string().regex(TOOL_NAME)))
    .max(1000)
    .optional()
    .describe('Tools that nobody can call.'),
  tokensPerMonth: most('Model tokens, in and out, per calendar month in UTC.'),
  tokensPerUserPerMonth: most('The same for each user.'),
  turnsPerMinute: most('Turns and prompts of runs.'),
  turnsPerUserPerMinute: most('The same for each user.'),
  toolCallsPerUserPerMinute: most("Calls by each user's agents and MCP clients."),
});
export type Controls = z.infer<typeof controlsSchema>;
export type Ceiling = Exclude<keyof Controls, 'agentsOff' | 'toolsOff'>;

/** The tenant's own controls and the operator's are kept apart, so that neither can lift the other's. */
export const LAYERS = { tenant: 'controls', operator: 'operator-controls' } as const;

export function controlsOf(settings: TenantSettings): Controls[] {
  return [settings.get(LAYERS.tenant), settings.get(LAYERS.operator)].filter(
    (layer) => layer !== undefined,
  ) as Controls[];
}

export function lowest(layers: readonly Controls[], ceiling: Ceiling): number {
  return Math.min(...layers.map((layer) => layer[ceiling] ?? Infinity));
}
