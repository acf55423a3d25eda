import { randomUUID } from 'node:crypto';
import { isProblem, Problem, type ProblemBody } from '@bpms/kernel/basics';
import { cutShort, type Api } from './api-client.ts';
import { askApproval, pendingConfirmations } from './approve.ts';
import { signedInApi } from './saved-session.ts';
import { printable, prompting } from './terminal.ts';

const pathOf = (conversationId: string): string => `/api/v1/agent/conversations/${encodeURIComponent(conversationId)}`;

/** Prints the answer as it arrives, and returns it. */
export async function streamAnswer(api: Api, conversationId: string, text: string): Promise<string> {
  let answer = '';
  try {
    for await (const { event, data } of api.events('POST', `${pathOf(conversationId)}/messages`, { text })) {
      if (event === 'done') return answer;
      if (event === 'error') throw new Problem(data as ProblemBody);
      const piece = printable((data as { text: string }).text);
      answer += piece;
      process.stdout.write(piece);
    }
    throw cutShort();
  } finally {
    if (answer) process.stdout.write('\n');
  }
}

/** Ctrl-C cancels the turn, whose stream then ends with `agent.cancelled`. A second one ends the command. */
function cancellableAnswer(api: Api, conversationId: string, text: string): Promise<string> {
  const cancel = (): void =>
    void api.send('POST', `${pathOf(conversationId)}/cancel`, {}).catch(() => process.exit(130));
  process.once('SIGINT', cancel);
  return streamAnswer(api, conversationId, text).finally(() => process.off('SIGINT', cancel));
}

export async function chat(words: string[], { conversation = randomUUID() }: { conversation?: string }): Promise<void> {
  const api = signedInApi();
  if (words.length > 0) return void (await cancellableAnswer(api, conversation, words.join(' ')));

  console.error(`Conversation ${conversation}. Ctrl-D ends it.`);
  await prompting(async (prompter) => {
    for (let text; (text = await prompter.line('> ')) !== undefined;) {
      if (!text.trim()) continue;
      try {
        const answer = await cancellableAnswer(api, conversation, text);
        const pending = answer.includes('/confirmations/') ? await pendingConfirmations(api) : [];
        for (const confirmation of pending)
          if (answer.includes(confirmation.confirmationId)) await askApproval(api, prompter, confirmation);
      } catch (error) {
        if (!isProblem(error) || error.status === 401) throw error;
        console.error(printable(error.message));
      }
    }
  });
}
