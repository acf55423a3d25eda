import { BEHAVIORS } from '@bpms/kernel';
import { z } from 'zod';
import { isUsable, type Definition, type UpstreamTool } from './definition.ts';
import { servedName } from './served-tools.ts';
import { declaredTools, specFields } from './spec.ts';
import type { Mount } from './store.ts';

export const mountSummary = z.object({
  name: z.string(),
  ...specFields,
  configured: z.boolean().describe("From the operator's file."),
  hasCredential: z.boolean(),
  offered: z.int(),
  withheld: z.array(z.string()),
});

const shown = z.object({ description: z.string(), inputSchema: z.looseObject({}), request: z.string().optional() });

export const upstreamReport = z.object({
  name: z.string(),
  servedAs: z.string(),
  status: z.enum(['offered', 'undeclared', 'changed', 'missing', 'unusable']),
  reason: z.string().optional(),
  suggestedBehavior: z.enum(BEHAVIORS).optional(),
  fingerprint: z.string().optional().describe('Give it to mount_accept.'),
  ...shown.partial().shape,
  accepted: shown.optional().describe('What was accepted before the change.'),
});

export function summaryOf({ name, spec, pins, configured, sealedCredential }: Mount): z.input<typeof mountSummary> {
  const declared = declaredTools(spec);
  const served = pins.filter((pin) => declared.has(pin.name));
  return {
    name,
    ...spec,
    configured: !!configured,
    hasCredential: !!(configured?.credential ?? sealedCredential),
    offered: served.filter(({ withheld }) => !withheld).length,
    withheld: served.filter(({ withheld }) => withheld).map((pin) => pin.name),
  };
}

const show = ({ description, schema, operation }: Definition): z.input<typeof shown> => ({
  description,
  inputSchema: schema,
  request: operation && `${operation.method} ${operation.path}`,
});

/** Each tool that the upstream has or the mount declares, for the person who decides on them. */
export function reportUpstream(mount: Mount, upstream: readonly UpstreamTool[]): z.input<typeof upstreamReport>[] {
  const declared = declaredTools(mount.spec);
  const pins = new Map(mount.pins.map((pin) => [pin.name, pin]));
  const tools = new Map(upstream.map((tool) => [tool.name, tool]));
  return [...new Set([...tools.keys(), ...declared.keys()])].map((name) => {
    const [tool, pin] = [tools.get(name), pins.get(name)];
    const named = { name, servedAs: servedName(mount.name, name) };
    if (!tool) return { ...named, status: 'missing' };
    if (!isUsable(tool)) return { ...named, status: 'unusable', reason: tool.reason };
    const { fingerprint, suggestedBehavior } = tool;
    const found = { ...named, fingerprint, suggestedBehavior, ...show(tool) };
    if (!pin || !declared.has(name)) return { ...found, status: 'undeclared' };
    return pin.withheld ? { ...found, status: 'changed', accepted: show(pin) } : { ...found, status: 'offered' };
  });
}
