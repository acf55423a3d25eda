import { auditable } from '@bpms/kernel';
import { z } from 'zod';

export const emailField = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .refine((text) => /^[^\s@<>,;\p{C}]+@[^\s@<>,;\p{C}]+$/u.test(text), 'Expected an email address');

export const nameField = z.string().trim().min(1).max(200);

export const tenantField = auditable(
  z.string().regex(/^[a-z0-9][a-z0-9-]{0,62}$/, 'Expected up to 63 lower-case letters, digits and hyphens'),
);

export const authoritiesField = z
  .array(auditable(z.string().max(100)))
  .max(1000)
  .describe('Names from authority_list.');

export const roleIdsField = z.array(z.uuid()).max(100).describe('Ids from role_list.');

export const idOutput = z.object({ id: z.string() });
export const noOutput = z.object({});
