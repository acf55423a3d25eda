import {
  auditable,
  coreProblem,
  INSTALLATION,
  requireAuthorities,
  type Access,
  type Caller,
  type Surface,
  type ToolContext,
} from '@bpms/kernel';
import { z } from 'zod';
import { problem } from './problems.ts';

export const READ = 'audit.read';
/** The operator's: other tenants' logs, and the installation's own. */
export const READ_ALL = 'audit.read-all';

const MODEL_SURFACES: Surface[] = ['agent', 'assistant', 'run'];

export const readsAudit = { toolset: 'audit', authorities: [READ], behavior: 'read-only' } as const;

export const tenantInput = auditable(z.string().regex(/^[\w-]{1,63}$/))
  .optional()
  .describe(`For the operator: another tenant, or ${INSTALLATION}.`);

export const timeInput = auditable(
  z.union([z.iso.datetime({ offset: true }), z.iso.date()], 'Expected a time such as 2027-01-31T09:00:00Z, or a date'),
);

/** The tenant whose log the caller asks for and may read. */
export async function tenantFor(access: Access, caller: Caller, asked = caller.tenant): Promise<string> {
  if (asked === caller.tenant) return asked;
  requireAuthorities(caller, [READ_ALL]);
  if (asked === INSTALLATION || (await access.tenants()).includes(asked)) return asked;
  throw problem('audit.tenant-not-found', 'No tenant has this id.');
}

/** What a model reads goes to its provider, which the other tenants did not choose. */
export function requireReadsOthers({ caller, call }: ToolContext): void {
  requireAuthorities(caller, [READ_ALL]);
  if (MODEL_SURFACES.includes(call.surface))
    throw coreProblem('core.session-required', "An agent reads only its own tenant's audit log.");
}

export function tenantOfCall(access: Access, context: ToolContext, asked = context.caller.tenant): Promise<string> {
  if (asked !== context.caller.tenant) requireReadsOthers(context);
  return tenantFor(access, context.caller, asked);
}
