import { defineProblems, type Problem } from '@bpms/kernel';

export const problem = defineProblems({
  'assistant.sign-in-required': 403,
  // The editor knows this one by its spelling.
  conversation_not_found: 404,
  'assistant.no-open-diagram': 409,
  'assistant.chat-full': 409,
  'assistant.repairs-spent': 422,
  'assistant.cancelled': 499,
  'assistant.empty-answer': 502,
});

export const chatNotFound = (): Problem => problem('conversation_not_found', 'This chat does not exist.');

/** A failure as the editor reads it. */
export const errorBody = ({ code, message }: Problem): { code: string; message: string } => ({ code, message });

/** What all of the assistant's routes share. */
export const editorRoute = { tag: 'assistant', accepts: ['session', 'oidc', 'anonymous'], errorBody } as const;
