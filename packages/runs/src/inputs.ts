import { branchField } from '@bpms/apps';
import { emailField } from '@bpms/identity';
import { auditable, pageInput } from '@bpms/kernel';
import { REASONING_EFFORTS } from '@bpms/models';
import { z } from 'zod';
import { PERMISSIONS, STATUSES } from './run.ts';

/** Ids are opaque to callers, so a text of another shape is not found rather than invalid. */
const idField = z.string().trim().toLowerCase().min(1).max(200);

export const byAgentId = z.strictObject({ agentId: idField });

const MODEL_HELP = 'Expected one of the names that GET /api/public/v1/models lists';

export const modelField = auditable(z.string(MODEL_HELP).min(1).max(200)).describe('One of the enabled models.');

export const followUpInput = z.strictObject({
  prompt: z.string().regex(/\S/, 'Expected some text'),
  permission: z.enum(PERMISSIONS).nullish().describe("By default the previous prompt's, or read_only."),
  permittedBranches: z.array(branchField).max(100).nullish().describe("By default the previous prompt's, or all."),
  completionWebhookUrl: z.url().max(2048).nullish().describe("By default the previous prompt's, or none."),
});

export const startInput = followUpInput.extend({
  appId: idField,
  model: modelField.optional(),
  reasoningEffort: z.enum(REASONING_EFFORTS).nullish().describe('medium by default.'),
  userEmail: emailField.nullish().describe('The member whose provider key to use.'),
});

export const historyInput = z.strictObject({ historyLimit: z.int().min(0).max(500).default(100) });

export const listInput = z.strictObject({
  appId: idField.optional(),
  status: z.enum(STATUSES).optional(),
  ...pageInput,
});
