import type { Page } from '@bpms/kernel';
import type { Api } from './api-client.ts';
import { printOutcome } from './follow-operation.ts';
import { signedInApi } from './saved-session.ts';
import { printable, prompting, type Prompter } from './terminal.ts';

export interface Pending {
  confirmationId: string;
  tool: string;
  summary: string;
}

export const pendingConfirmations = async (api: Api): Promise<Pending[]> =>
  (await api.tool<Page<Pending>>('confirmation_list')).items;

/** Shows what a call would do, and sends the person's answer. Anything but yes or no leaves it pending. */
export async function askApproval(
  api: Api,
  { line }: Prompter,
  { confirmationId, tool, summary }: Pending,
): Promise<void> {
  console.log(printable(`${tool}: ${summary}`));
  const answer = (await line('Approve? [yes/no/later] '))?.trim().toLowerCase();
  if (answer === 'yes' || answer === 'y')
    await printOutcome(api, await api.tool('confirmation_approve', { confirmationId }));
  if (answer === 'no' || answer === 'n') await api.tool('confirmation_decline', { confirmationId });
}

export async function approve(confirmationId?: string): Promise<void> {
  const api = signedInApi();
  const pending = confirmationId
    ? [await api.tool<Pending>('confirmation_get', { confirmationId })]
    : await pendingConfirmations(api);
  if (pending.length === 0) return console.log('Nothing awaits your approval.');
  await prompting(async (prompter) => {
    for (const confirmation of pending) await askApproval(api, prompter, confirmation);
  });
}
