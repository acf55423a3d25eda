import { z } from 'zod';
import { MAIN } from './app.ts';

export const reading = { toolset: 'apps', authorities: ['apps.read'], behavior: 'read-only' } as const;
export const editing = { toolset: 'apps', authorities: ['apps.read', 'apps.edit'], behavior: 'mutating' } as const;

const isTidy = (name: string): boolean =>
  !/[\p{C}\\]/u.test(name) && name.split('/').every((part) => part === part.trim() && !['', '.', '..'].includes(part));

/** An accent can be typed in two ways, and both name the same thing. */
const slashedName = (maxLength: number, example: string): z.ZodString =>
  z.string().normalize().max(maxLength).refine(isTidy, `Expected a name such as ${example}`);

export const branchField = slashedName(100, 'main or fix/approval');
export const pathField = slashedName(255, 'orders/approval.bpmn');

export const inApp = { appId: z.uuid().toLowerCase() };
export const onBranch = { ...inApp, branch: branchField.default(MAIN) };
export const atPath = { ...onBranch, path: pathField };
